package io.tableset.dialect;

import java.sql.SQLException;
import java.util.Map;

/**
 * One make of database, found as a service. Its constructor must not touch its JDBC driver, which
 * may be absent.
 */
public interface Dialect {
  /** The product's name as its driver reports it. */
  String name();

  /** How its JDBC URLs start, such as {@code jdbc:postgresql:}. */
  String urlPrefix();

  /** Driver properties for a database that we only read. */
  default Map<String, String> sourceProperties() {
    return Map.of();
  }

  /** Makes a new connection read and write values in the forms of {@link Kind}. */
  void configure(Session session);

  default String quote(String identifier) {
    return '"' + identifier.replace("\"", "\"\"") + '"';
  }

  /** The server's complaint, without the driver's decoration. */
  String describe(SQLException error);

  Catalog catalog(Session session);

  Definitions definitions(Session session);

  Reading reading(Session session);

  Writing writing(Session session);
}
