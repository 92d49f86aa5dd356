package org.pentaho.di.trans.step;

/** A running step. */
public interface StepInterface {
  long getErrors();

  boolean isRunning();

  boolean isSafeStopped();
}
