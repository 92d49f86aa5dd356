package org.pentaho.di.core.bowl;

/** Exists only in Kettle sources from late 2024 on. */
public interface Bowl {}
