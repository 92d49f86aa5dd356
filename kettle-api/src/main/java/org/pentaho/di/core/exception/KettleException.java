package org.pentaho.di.core.exception;

/** The root of Kettle's checked exceptions. */
public class KettleException extends Exception {}
