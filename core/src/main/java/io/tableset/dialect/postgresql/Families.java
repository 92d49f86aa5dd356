package io.tableset.dialect.postgresql;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.tableset.dialect.Session;
import io.tableset.dialect.Sql;
import io.tableset.dialect.TableBuilders;
import io.tableset.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which tables are only parts of another: its partitions, and heirs that add nothing. */
final class Families {
  private static final String QUERY = Sql.resource(Families.class, "families.sql");

  private final Session session;
  private final Map<TableName, TableName> partOf = new HashMap<>();
  private final Map<TableName, List<TableName>> children = new HashMap<>();
  private final Map<TableName, Long> oids = new HashMap<>();
  private final Set<TableName> partitioned = new HashSet<>();

  Families(Session session) {
    this.session = session;
    partitioned.addAll(
        session.list(
            "SELECT nspname, relname FROM pg_partitioned_table JOIN pg_class c ON c.oid = partrelid JOIN pg_namespace n ON n.oid = relnamespace",
            TableBuilders::nameIn));
    session.forEachRow(
        QUERY,
        row -> {
          TableName child = TableBuilders.nameIn(row);
          TableName parent = new TableName(row.getString(3), row.getString(4));
          children.computeIfAbsent(parent, unused -> new ArrayList<>()).add(child);
          oids.put(child, row.getLong(5));

          if (row.getBoolean(6)) {
            partOf.put(child, parent);
          }
        });
  }

  /** The table that this one counts as: mostly itself. */
  TableName root(TableName table) {
    TableName parent = partOf.get(table);
    return parent == null ? table : root(parent);
  }

  /** The condition that leaves out heirs that count as tables of their own, if there are any. */
  Optional<String> ownRows(TableName table) {
    String strangers =
        descendants(table)
            .filter(heir -> !root(heir).equals(table))
            .map(heir -> String.valueOf(oids.get(heir)))
            .collect(joining(", "));
    return strangers.isEmpty()
        ? Optional.empty()
        : Optional.of("tableoid NOT IN (" + strangers + ")");
  }

  /** Whether its rows can also be written through another table. */
  boolean hasRelatives(TableName table) {
    return partitioned.contains(table) || children.containsKey(table) || oids.containsKey(table);
  }

  /** The table and those of its heirs that count as part of it. Partitions inherit row triggers. */
  List<TableName> needingOwnTriggers(TableName table) {
    return partitioned.contains(table)
        ? List.of(table)
        : members(table).filter(member -> root(member).equals(table)).sorted().collect(toList());
  }

  /** The table with all its partitions and heirs. */
  Stream<TableName> members(TableName table) {
    return Stream.concat(Stream.of(table), descendants(table));
  }

  private Stream<TableName> descendants(TableName table) {
    return children.getOrDefault(table, List.of()).stream().flatMap(this::members);
  }

  /** The rows that a key is about: a partitioned table's all, but none of an heir's. */
  String keyedRows(TableName table) {
    return (partitioned.contains(table) ? "" : "ONLY ") + session.quote(table);
  }
}
