package org.pentaho.di.repository;

/** The key of something in a repository. */
public interface ObjectId {}
