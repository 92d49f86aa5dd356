package org.pentaho.di.core.exception;

/** A failure to do with a connection. */
public class KettleDatabaseException extends KettleException {}
