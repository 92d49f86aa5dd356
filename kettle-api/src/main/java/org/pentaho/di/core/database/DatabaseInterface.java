package org.pentaho.di.core.database;

import java.util.List;

/** One type of connection. */
public interface DatabaseInterface {
  List<String> parseStatements(String script);
}
