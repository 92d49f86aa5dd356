package io.tableset.dialect.h2;

import io.tableset.dialect.Capturing;
import io.tableset.dialect.Catalog;
import io.tableset.dialect.Changing;
import io.tableset.dialect.Definitions;
import io.tableset.dialect.Dialect;
import io.tableset.dialect.Reading;
import io.tableset.dialect.Session;
import io.tableset.dialect.Writing;
import io.tableset.schema.ColumnType;
import io.tableset.schema.Kind;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;

/** H2. */
public final class H2Dialect implements Dialect {
  @Override
  public String name() {
    return "H2";
  }

  @Override
  public String urlPrefix() {
    return "jdbc:h2:";
  }

  @Override
  public Map<String, String> sourceProperties() {
    return Map.of("IFEXISTS", "TRUE");
  }

  @Override
  public void configure(Session session) {
    session.execute("SET TIME ZONE 'UTC'");
    session.execute("SET LOCK_TIMEOUT 60000");
  }

  @Override
  public String describe(SQLException error) {
    return String.valueOf(error.getMessage())
        .replaceFirst("(?s); SQL statement:\n.*| \\[\\d+-\\d+]$", "");
  }

  @Override
  public Catalog catalog(Session session) {
    return new H2Catalog(session);
  }

  @Override
  public Definitions definitions(Session session) {
    return new H2Definitions(session);
  }

  @Override
  public Reading reading(Session session) {
    return new H2Reading(session);
  }

  @Override
  public Writing writing(Session session) {
    return new H2Writing(session);
  }

  @Override
  public Capturing capturing(Session session) {
    return new H2Capturing(session);
  }

  @Override
  public Changing changing(Session session) {
    return new H2Changing(session);
  }

  @Override
  public Optional<String> exactly(String value, ColumnType type) {
    return type.kind() == Kind.TEXT ? Optional.of("STRINGTOUTF8(" + value + ")") : Optional.empty();
  }
}
