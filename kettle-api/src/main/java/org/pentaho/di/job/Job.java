package org.pentaho.di.job;

import org.pentaho.di.core.variables.VariableSpace;

/** A running job. */
public abstract class Job implements VariableSpace {
  public native Job getParentJob();

  public native boolean isStopped();

  public native JobMeta getJobMeta();
}
