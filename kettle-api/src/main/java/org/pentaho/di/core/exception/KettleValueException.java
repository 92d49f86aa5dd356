package org.pentaho.di.core.exception;

/** A value that cannot be converted. */
public class KettleValueException extends KettleException {}
