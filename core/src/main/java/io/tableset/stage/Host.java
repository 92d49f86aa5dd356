package io.tableset.stage;

import io.tableset.Monitor;
import io.tableset.dialect.Database;

/** What a running stage needs of the program that runs it. */
public interface Host extends Monitor {
  /** The text with the host's variables replaced. One that is not set is an error. */
  String resolve(String text);

  /** Like {@link #resolve}, and by the host's rules for passwords. Empty if there is none. */
  String password(String text);

  /** The named connection, as a database that is only read. */
  Database source(String connection);

  Database target(String connection);

  /** For the host's metrics: that many more rows were read from a database. */
  void countRead(long rows);

  /** For the host's metrics: that many more rows were committed to a database. */
  void countWritten(long rows);
}
