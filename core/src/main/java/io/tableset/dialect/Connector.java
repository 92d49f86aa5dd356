package io.tableset.dialect;

import java.sql.Connection;
import java.sql.SQLException;

/** Opens connections to one database. Each is the engine's alone, to configure and to close. */
@FunctionalInterface
public interface Connector {
  Connection connect() throws SQLException;
}
