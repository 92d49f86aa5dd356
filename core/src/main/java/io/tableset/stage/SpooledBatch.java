package io.tableset.stage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.tableset.TablesetException;
import io.tableset.batch.Batch;
import io.tableset.batch.Origin;
import io.tableset.batch.RowSource;
import io.tableset.batch.Spool;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link TableStream}, taken in any order and kept on disk until it is known to be whole. */
final class SpooledBatch implements Batch {
  private static final List<String> FIELDS =
      Stream.of(TableStream.KIND, TableStream.SCHEMA, TableStream.TABLE, TableStream.DATA)
          .map(Field::name)
          .collect(toList());

  private final Spool<TableName> spool = new Spool<>();
  private final Map<TableName, Arrivals> arrivals = new HashMap<>();
  private final List<Table> tables = new ArrayList<>();
  private TableStream.@Nullable End end;

  /**
   * Reads the step's whole input. Only if this returns is there a batch.
   *
   * @param filtered whether the user means steps on the way to drop or add rows
   */
  void receive(StepHost host, boolean filtered) {
    host.readAllRows(FIELDS, row -> add(row.get(0), row.get(1), row.get(2), row.get(3)));
    spool.flush();
    if (end == null) {
      throw broken("has no end marker: let every row from Ordered table input reach this step");
    }
    Map<TableName, Arrivals> unannounced = new TreeMap<>(arrivals);
    for (TableStream.Sent sent : end.tables) {
      Arrivals arrived = unannounced.remove(sent.table);
      if (arrived != null || !filtered) {
        tables.add(check(sent, arrived == null ? new Arrivals() : arrived, filtered));
      }
    }
    if (!unannounced.isEmpty()) {
      throw broken(
          "has rows of "
              + unannounced.keySet().iterator().next()
              + ", which is not one of the tables that were read");
    }
    if (tables.isEmpty()) {
      throw broken("has no table left in it");
    }
  }

  private void add(
      @Nullable String kind,
      @Nullable String schema,
      @Nullable String table,
      @Nullable String data) {
    if (data == null || data.isEmpty()) {
      throw broken("has a row whose field data is empty");
    }
    if (TableStream.END.equals(kind)) {
      if (end != null) {
        throw broken(
            "has two end markers: give each Ordered table input an output step of its own");
      }
      end = TableStream.parse(data, TableStream.End.class);
      return;
    }
    TableName name = IncomingTables.name(schema, table, TableStream.TABLE.name());
    Arrivals arrived = arrivals.computeIfAbsent(name, unused -> new Arrivals());
    if (TableStream.INSERT.equals(kind)) {
      byte[] line = data.equals(TableStream.EMPTY_LINE) ? new byte[0] : data.getBytes(UTF_8);
      arrived.addRow(countValues(name, line));
      spool.add(name, line, 0, line.length);
    } else if (TableStream.DEFINITION.equals(kind)) {
      arrived.definition = TableStream.parse(data, Table.class);
    } else {
      throw broken("has a row of the unknown kind " + kind);
    }
  }

  private static int countValues(TableName table, byte[] line) {
    int values = 1;
    for (byte b : line) {
      if (b == '\t') {
        values++;
      } else if (b == '\n' || b == '\r') {
        throw broken("has a row of " + table + " with a line break that is not written \\n or \\r");
      }
    }
    return values;
  }

  private static Table check(TableStream.Sent sent, Arrivals arrived, boolean filtered) {
    Table table = arrived.definition;
    if (table == null || !sent.table.equals(table.name())) {
      throw broken(
          "lacks the definition of " + sent.table + ": let rows of kind table reach this step");
    }
    if (arrived.rows != sent.rows && !filtered) {
      throw broken(
          "has "
              + arrived.rows
              + " rows of "
              + sent.table
              + " where "
              + sent.rows
              + " were read: if that is meant, set \""
              + OrderedTableOutput.ROW_COUNTS.label()
              + "\" to "
              + OrderedTableOutput.MAY_DIFFER);
    }
    int columns = table.columns().size();
    if (arrived.fewestValues < columns || arrived.mostValues > columns) {
      throw broken("has a row of " + sent.table + " that does not have its " + columns + " values");
    }
    return table;
  }

  private static TablesetException broken(String complaint) {
    return new TablesetException(
        "Nothing was written, because the incoming stream " + complaint + ".");
  }

  @Override
  public Origin origin() {
    return requireNonNull(end).origin;
  }

  @Override
  public List<Table> tables() {
    return tables;
  }

  @Override
  public RowSource rows(Table table) {
    return spool.rows(table.name());
  }

  @Override
  public List<RowSource> split(Table table, int parts) {
    return spool.split(table.name(), parts);
  }

  @Override
  public void close() {
    spool.close();
  }

  /** What has come of one table. Its rows may come before its definition. */
  private static final class Arrivals {
    private @Nullable Table definition;
    private long rows;
    private int fewestValues = Integer.MAX_VALUE;
    private int mostValues;

    void addRow(int values) {
      rows++;
      fewestValues = Math.min(fewestValues, values);
      mostValues = Math.max(mostValues, values);
    }
  }
}
