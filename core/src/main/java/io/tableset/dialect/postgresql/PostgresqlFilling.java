package io.tableset.dialect.postgresql;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.tableset.batch.RowCursor;
import io.tableset.dialect.Filling;
import io.tableset.dialect.KeyProof;
import io.tableset.dialect.Session;
import io.tableset.schema.Column;
import io.tableset.schema.ForeignKey;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Fills the user's tables in the cheapest way that the account's rights allow: unchecked and then
 * proved, or with the checks deferred, or with a whole cycle in one statement.
 */
final class PostgresqlFilling implements Filling {
  private final Session session;
  private final List<Table> group;
  private final Reactions.Quiet quiet;
  private final boolean staged;
  private final Map<TableName, String> stagedInserts = new LinkedHashMap<>();

  PostgresqlFilling(Session session, Reactions reactions, List<Table> group) {
    this.session = session;
    this.group = group;
    Set<TableName> names = group.stream().map(Table::name).collect(toSet());
    boolean needsOneStatement =
        group.size() > 1 && !group.stream().allMatch(table -> canDefer(table, names));
    quiet =
        reactions.quiet(group, Reactions.ON_INSERT, asReplica -> needsOneStatement && !asReplica);
    staged = needsOneStatement && !quiet.skipsForeignKeys();
    if (group.size() > 1) {
      session.execute("SET CONSTRAINTS ALL DEFERRED");
    }
  }

  private static boolean canDefer(Table table, Set<TableName> cycle) {
    Set<TableName> keyedParents =
        table.foreignKeys().stream().map(ForeignKey::parent).collect(toSet());
    return keyedParents.containsAll(table.parents())
        && table.foreignKeys().stream()
            .noneMatch(
                key -> cycle.contains(key.parent()) && key.timing() == ForeignKey.Timing.IMMEDIATE);
  }

  @Override
  public long insert(Table table, List<Column> columns, RowCursor rows) {
    if (!staged) {
      return session.writing().insert(table.name(), columns, rows);
    }
    TableName stage = stageOf(table);
    String names = session.quote(Column.names(columns));
    session.execute(
        String.format(
            "CREATE TEMPORARY TABLE IF NOT EXISTS %s AS SELECT %s FROM %s WITH NO DATA",
            session.quote(stage), names, session.quote(table.name())));
    stagedInserts.put(
        stage,
        String.format(
            "INSERT INTO %s (%s) OVERRIDING SYSTEM VALUE SELECT * FROM %s",
            session.quote(table.name()), names, session.quote(stage)));
    return session.writing().insert(stage, columns, rows);
  }

  private TableName stageOf(Table table) {
    return new TableName("pg_temp", "tableset_stage_" + group.indexOf(table));
  }

  @Override
  public void finish() {
    if (staged) {
      session.execute(PostgresqlWriting.asOneStatement(List.copyOf(stagedInserts.values())));
      stagedInserts
          .keySet()
          .forEach(stage -> session.execute("DROP TABLE " + session.quote(stage)));
    }
    if (quiet.skipsForeignKeys()
        && group.stream().anyMatch(table -> !table.foreignKeys().isEmpty())) {
      // Until the commit no other session sees our rows, so none would be kept from deleting their
      // parents.
      String parents =
          group.stream()
              .flatMap(table -> table.parents().stream())
              .distinct()
              .sorted()
              .map(session::quote)
              .collect(joining(", "));
      session.execute("LOCK TABLE " + parents + " IN SHARE MODE");
      group.forEach(new KeyProof(session, new Families(session)::keyedRows, "")::requireParents);
    }
    quiet.end();
  }
}
