package org.pentaho.di.core.exception;

/** XML that cannot be loaded. */
public class KettleXMLException extends KettleException {
  public KettleXMLException(String message) {}
}
