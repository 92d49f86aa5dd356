package org.pentaho.di.base;

import java.util.List;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.variables.VariableSpace;

/** What the definitions of jobs and transformations share. */
public abstract class AbstractMeta implements VariableSpace {
  public native List<DatabaseMeta> getDatabases();
}
