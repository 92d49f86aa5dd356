package org.pentaho.di.trans.step;

/** The state that every running step has. */
public abstract class BaseStepData implements StepDataInterface {}
