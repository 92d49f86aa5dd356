package org.pentaho.di.trans.step;

/** A step's place in a transformation. */
public class StepMeta {
  public native int getCopies();

  public native String getName();
}
