package org.pentaho.di.core.exception;

/** A failure in a step. */
public class KettleStepException extends KettleException {}
