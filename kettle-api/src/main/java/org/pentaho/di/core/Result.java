package org.pentaho.di.core;

/** What a job entry hands to the next. */
public class Result {
  public native void setResult(boolean success);

  public native void setNrErrors(long errors);

  public native void setNrLinesInput(long rows);

  public native void setNrLinesOutput(long rows);
}
