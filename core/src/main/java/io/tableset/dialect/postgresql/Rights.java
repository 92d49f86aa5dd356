package io.tableset.dialect.postgresql;

import io.tableset.dialect.Session;
import io.tableset.dialect.Sql;
import io.tableset.schema.Column;
import io.tableset.schema.Counter;
import io.tableset.schema.Table;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Asks PostgreSQL what this account may do, and words the GRANT for what it may not. */
final class Rights {
  private static final String GIVEN_TABLES = Sql.resource(Rights.class, "given-tables.sql");

  private final Session session;

  Rights(Session session) {
    this.session = session;
  }

  /**
   * Runs a query that goes on from {@code given-tables.sql}, and whose rows start with a table's
   * place.
   */
  static void forEachTable(
      Session session,
      List<Table> tables,
      String query,
      Function<Table, Session.Step<ResultSet>> action) {
    String[] schemas = tables.stream().map(table -> table.name().schema()).toArray(String[]::new);
    String[] names = tables.stream().map(table -> table.name().name()).toArray(String[]::new);
    session.forEachRow(
        GIVEN_TABLES + query,
        row -> action.apply(tables.get(row.getInt(1) - 1)).accept(row),
        schemas,
        names);
  }

  List<String> missingOn(List<Table> tables, String privilege) {
    List<String> missing = new ArrayList<>();
    String query =
        "SELECT place, has_schema_privilege(relnamespace, 'USAGE'), has_table_privilege(oid, '"
            + privilege
            + "') FROM given ORDER BY 1";
    forEachTable(
        session,
        tables,
        query,
        table ->
            row -> {
              if (!row.getBoolean(2)) {
                missing.add("GRANT USAGE ON SCHEMA " + session.quote(table.name().schema()));
              }
              if (!row.getBoolean(3)) {
                missing.add("GRANT " + privilege + " ON " + session.quote(table.name()));
              }
            });
    List<String> lines = granted(missing);
    forEachTable(
        session,
        tables,
        "SELECT place FROM given WHERE row_security_active(oid)",
        table ->
            row ->
                lines.add(
                    "Row security hides rows of "
                        + table.name()
                        + " from this account: use the table's owner, or an account with BYPASSRLS."));
    return lines;
  }

  List<String> missingOnSequences(List<Table> tables) {
    String[] sequences =
        tables.stream()
            .flatMap(table -> table.columns().stream())
            .map(Column::counter)
            .filter(Objects::nonNull)
            .map(Counter::sequence)
            .toArray(String[]::new);
    return granted(
        session.strings(
            "SELECT 'GRANT SELECT, UPDATE ON SEQUENCE ' || name FROM unnest(?::text[]) name"
                + " WHERE NOT (has_sequence_privilege(name, 'UPDATE') AND has_sequence_privilege(name, 'SELECT, USAGE'))",
            (Object) sequences));
  }

  List<String> missingToCreateIn(String schema) {
    List<Boolean> allowed =
        session.list(
            "SELECT has_schema_privilege(oid, 'CREATE') AND has_schema_privilege(oid, 'USAGE') FROM pg_namespace WHERE nspname = ?",
            row -> row.getBoolean(1),
            schema);
    if (allowed.isEmpty()) {
      return granted(
          session.strings(
              "SELECT format('GRANT CREATE ON DATABASE %I', current_database()) WHERE NOT has_database_privilege(current_database(), 'CREATE')"));
    }
    return granted(
        allowed.get(0)
            ? List.of()
            : List.of("GRANT USAGE, CREATE ON SCHEMA " + session.quote(schema)));
  }

  List<String> missingForTemporaryTables() {
    return granted(
        session.strings(
            "SELECT format('GRANT TEMPORARY ON DATABASE %I', current_database()) WHERE NOT has_database_privilege(current_database(), 'TEMPORARY')"));
  }

  String cureForReplicaRole() {
    return "Tableset can apply them with the keys skipped and then proved, which needs "
        + granted(List.of("GRANT SET ON PARAMETER session_replication_role")).get(0)
        + " (before version 15, a superuser), and tables with no deferrable unique key, MATCH FULL or foreign key on single partitions.";
  }

  private List<String> granted(List<String> grants) {
    String account =
        grants.isEmpty() ? "" : session.quote(session.strings("SELECT current_user").get(0));
    return grants.stream()
        .map(grant -> grant + " TO " + account + ";")
        .collect(Collectors.toCollection(ArrayList::new));
  }
}
