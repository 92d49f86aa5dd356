package io.tableset.apply;

import static java.util.stream.Collectors.toList;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import io.tableset.TablesetException;
import io.tableset.batch.RowCursor;
import io.tableset.batch.Rows;
import io.tableset.dialect.Session;
import io.tableset.mapping.TableMapping;
import io.tableset.schema.Column;
import io.tableset.schema.ColumnType;
import io.tableset.schema.Index;
import io.tableset.schema.Kind;
import io.tableset.schema.OwnTables;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * The target's record of what initial loads have put there. Each part's entry commits with its
 * rows, so after any crash the ledger says exactly which rows are ours.
 */
final class LoadLedger {
  private static final int FORMAT = 1;
  private static final List<String> COLUMNS =
      List.of(
          "format_version",
          "load_id",
          "entry",
          "table_schema",
          "table_name",
          "column_names",
          "row_count",
          "digest",
          "finished");

  private final Table table;
  private final AtomicInteger entries = new AtomicInteger();

  LoadLedger(String schema) {
    ColumnType integer = ColumnType.sized(Kind.INTEGER, Integer.SIZE);
    ColumnType bigint = ColumnType.sized(Kind.INTEGER, Long.SIZE);
    ColumnType text = ColumnType.of(Kind.TEXT);
    List<ColumnType> types =
        List.of(
            integer,
            ColumnType.sized(Kind.TEXT, 36),
            integer,
            text,
            text,
            text,
            bigint,
            bigint,
            integer);
    Table.Builder builder =
        Table.named(new TableName(schema, OwnTables.LOADS))
            .comment("What Tableset has loaded here.");
    for (int i = 0; i < COLUMNS.size(); i++) {
      builder.column(new Column(COLUMNS.get(i), types.get(i), false, null, null, false));
    }
    table =
        builder
            .index(
                new Index(
                    OwnTables.LOADS + "_pkey",
                    Index.Role.PRIMARY,
                    List.of("load_id", "entry"),
                    Set.of()))
            .build();
  }

  /** The comment on the tables that a load creates: what tells them from the user's. */
  static String markOf(String loadId) {
    return "Created by Tableset, load " + loadId;
  }

  Table table() {
    return table;
  }

  void create(Session session) {
    session.executeAll(session.definitions().createTable(table, Set.of(), leftOut -> {}));
    session.executeAll(session.definitions().createIndexes(table, Set.of()));
  }

  /** Enters the tables that a load is about to create or fill. */
  void begin(Session session, String loadId, List<TableName> tables) {
    Rows rows = new Rows();
    tables.forEach(name -> addEntry(rows, loadId, name, List.of(), Fingerprint.EMPTY));
    session.writing().insert(table.name(), table.columns(), RowCursor.of(rows));
  }

  /** Enters a part, in the transaction that wrote it. */
  void record(Session session, String loadId, TableMapping mapping, Fingerprint part) {
    Rows rows = new Rows();
    addEntry(rows, loadId, mapping.target().name(), Column.names(mapping.writtenColumns()), part);
    session.writing().insert(table.name(), table.columns(), RowCursor.of(rows));
  }

  private void addEntry(
      Rows rows, String loadId, TableName name, List<String> columns, Fingerprint part) {
    JsonArray names = new JsonArray();
    columns.forEach(names::add);
    Stream.<Object>of(
            FORMAT,
            loadId,
            entries.incrementAndGet(),
            name.schema(),
            name.name(),
            names,
            part.rows(),
            part.digest(),
            0)
        .forEach(value -> rows.addText(value.toString()));
    rows.endRow();
  }

  void finish(Session session, String loadId) {
    session.execute(
        String.format(
            "UPDATE %s SET %s = 1 WHERE %s = ?",
            session.quote(table.name()), session.quote("finished"), session.quote("load_id")),
        loadId);
  }

  void forget(Session session, String loadId) {
    session.execute(
        String.format(
            "DELETE FROM %s WHERE %s = ?", session.quote(table.name()), session.quote("load_id")),
        loadId);
  }

  /** Every load, once the commits that a killed process left under way have landed. */
  List<Load> read(Session session) {
    session.writing().lockOutWriters(table);
    Map<String, Load> loads = new LinkedHashMap<>();
    session.forEachRow(
        "SELECT " + session.quote(COLUMNS) + " FROM " + session.quote(table.name()),
        row -> {
          if (row.getInt(1) != FORMAT) {
            throw new TablesetException(
                "Table "
                    + table.name()
                    + " is in format "
                    + row.getInt(1)
                    + ", which needs a later Tableset.");
          }
          Load load = loads.computeIfAbsent(row.getString(2), Load::new);
          TableName name = new TableName(row.getString(4), row.getString(5));
          load.finished = row.getInt(9) == 1;
          load.rows.merge(name, new Fingerprint(row.getLong(7), row.getLong(8)), Fingerprint::plus);
          List<String> columns =
              JsonParser.parseString(row.getString(6)).getAsJsonArray().asList().stream()
                  .map(JsonElement::getAsString)
                  .collect(toList());
          load.columns.merge(name, columns, (known, other) -> known.isEmpty() ? other : known);
        });
    session.commit();
    return List.copyOf(loads.values());
  }

  /** One load, as the ledger has it. */
  static final class Load {
    private final String id;
    private final Map<TableName, Fingerprint> rows = new HashMap<>();
    private final Map<TableName, List<String>> columns = new HashMap<>();
    private boolean finished;

    private Load(String id) {
      this.id = id;
    }

    String id() {
      return id;
    }

    boolean finished() {
      return finished;
    }

    Set<TableName> tables() {
      return rows.keySet();
    }

    Fingerprint rowsOf(TableName table) {
      return rows.getOrDefault(table, Fingerprint.EMPTY);
    }

    /** The columns that the fingerprint is of. */
    List<String> columnsOf(TableName table) {
      return columns.getOrDefault(table, List.of());
    }
  }
}
