package org.pentaho.di.core.row.value;

import org.pentaho.di.core.row.ValueMetaInterface;

/** A field of strings. */
public class ValueMetaString implements ValueMetaInterface {
  public ValueMetaString(String name) {}

  @Override
  public native void setOrigin(String step);
}
