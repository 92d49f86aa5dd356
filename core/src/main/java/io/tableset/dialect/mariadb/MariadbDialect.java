package io.tableset.dialect.mariadb;

import io.tableset.dialect.Catalog;
import io.tableset.dialect.Definitions;
import io.tableset.dialect.Dialect;
import io.tableset.dialect.Reading;
import io.tableset.dialect.Session;
import io.tableset.dialect.Writing;
import java.sql.SQLException;

/** MariaDB. */
public final class MariadbDialect implements Dialect {
  @Override
  public String name() {
    return "MariaDB";
  }

  @Override
  public String urlPrefix() {
    return "jdbc:mariadb:";
  }

  @Override
  public void configure(Session session) {
    session.execute(
        String.join(
            ", ",
            "SET SESSION sql_mode = 'STRICT_ALL_TABLES,NO_AUTO_VALUE_ON_ZERO,NO_ENGINE_SUBSTITUTION'",
            "time_zone = '+00:00'",
            "foreign_key_checks = 1",
            "unique_checks = 1",
            "check_constraint_checks = 1",
            // LOAD DATA reports a value that it changed only as a warning or a note.
            "sql_notes = 1",
            "max_error_count = 64",
            "sql_select_limit = 18446744073709551615",
            "sql_safe_updates = 0",
            "sql_quote_show_create = 1",
            "max_statement_time = 0",
            // A stream may stand still while the other database is busy.
            "net_read_timeout = 86400",
            "net_write_timeout = 86400",
            "wait_timeout = 2147483"));
    session.execute("SET SESSION TRANSACTION ISOLATION LEVEL REPEATABLE READ");
  }

  @Override
  public String quote(String identifier) {
    return '`' + identifier.replace("`", "``") + '`';
  }

  @Override
  public String describe(SQLException error) {
    return String.valueOf(error.getMessage()).replaceAll("\\(conn=\\d+\\) | at row \\d+$", "");
  }

  @Override
  public Catalog catalog(Session session) {
    return new MariadbCatalog(session);
  }

  @Override
  public Definitions definitions(Session session) {
    return new MariadbDefinitions(session);
  }

  @Override
  public Reading reading(Session session) {
    return new MariadbReading(session);
  }

  @Override
  public Writing writing(Session session) {
    return new MariadbWriting(session);
  }
}
