package org.pentaho.di.job;

/** A running job. */
public class Job {
  public native boolean isStopped();

  public native JobMeta getJobMeta();
}
