package org.pentaho.di.job.entry;

import org.pentaho.di.core.Result;
import org.pentaho.di.core.exception.KettleException;

/** A job entry: its settings and its work. */
public interface JobEntryInterface {
  Result execute(Result previous, int number) throws KettleException;
}
