package org.pentaho.di.core.row.value;

import org.pentaho.di.core.row.ValueMetaInterface;

/** A field of longs. */
public class ValueMetaInteger implements ValueMetaInterface {
  public ValueMetaInteger(String name) {}

  @Override
  public native void setOrigin(String step);
}
