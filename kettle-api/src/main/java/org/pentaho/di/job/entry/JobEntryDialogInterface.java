package org.pentaho.di.job.entry;

import org.pentaho.metastore.api.IMetaStore;

/** A job entry's dialog. */
public interface JobEntryDialogInterface {
  JobEntryInterface open();

  void setMetaStore(IMetaStore metaStore);
}
