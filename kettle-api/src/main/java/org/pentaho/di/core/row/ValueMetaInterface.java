package org.pentaho.di.core.row;

/** One field. */
public interface ValueMetaInterface {
  void setOrigin(String step);
}
