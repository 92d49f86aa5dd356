package org.pentaho.di.trans.step;

import org.pentaho.di.repository.Repository;
import org.pentaho.metastore.api.IMetaStore;

/** A step's dialog. */
public interface StepDialogInterface {
  String open();

  void setRepository(Repository repository);

  void setMetaStore(IMetaStore metaStore);
}
