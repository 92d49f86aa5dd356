package org.pentaho.di.core;

/** The buffer of one hop. */
public interface RowSet {}
