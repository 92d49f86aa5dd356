package io.tableset.dialect.postgresql;

import static java.util.stream.Collectors.joining;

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
    session.forEachRow(
        QUERY,
        row -> {
          TableName child = TableBuilders.nameIn(row);
          TableName parent = new TableName(row.getString(3), row.getString(4));
          children.computeIfAbsent(parent, unused -> new ArrayList<>()).add(child);
          oids.put(child, row.getLong(5));
          if (row.getBoolean(6)) {
            partitioned.add(parent);
          }
          if (row.getBoolean(7)) {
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
