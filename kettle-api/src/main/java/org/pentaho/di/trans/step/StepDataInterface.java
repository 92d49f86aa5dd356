package org.pentaho.di.trans.step;

/** The state of a running step. */
public interface StepDataInterface {}
