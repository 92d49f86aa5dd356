package org.pentaho.metastore.api;

/** A store of shared definitions. */
public interface IMetaStore {}
