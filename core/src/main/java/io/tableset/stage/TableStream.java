package io.tableset.stage;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import io.tableset.TablesetException;
import io.tableset.batch.Batch;
import io.tableset.batch.Origin;
import io.tableset.batch.RowCursor;
import io.tableset.batch.RowReader;
import io.tableset.batch.Rows;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.ArrayList;
import java.util.List;

/**
 * A batch as rows between steps: the tables' definitions, their rows, and an end marker. Each row
 * says what it is, so the stream survives any reordering. {@link SpooledBatch} reads it back.
 */
final class TableStream {
  static final Field KIND =
      Field.text("kind", "`table` for a definition, `insert` for a row, `end` for the end marker.");
  static final Field SCHEMA = Field.text("schema", "The source's schema. Null in the end marker.");
  static final Field TABLE = Field.text("table", "The source's table. Null in the end marker.");
  static final Field DATA =
      Field.text(
          "data", "A row's values, separated by tabs; for the other kinds, JSON. Never empty.");
  static final List<Field> FIELDS =
      List.of(
          KIND,
          Field.integer("batch", "The number of a change batch. Null in a whole copy."),
          SCHEMA,
          TABLE,
          DATA,
          Field.text("old_key", "The key that a changed row had before. Null in a whole copy."));

  static final String DEFINITION = "table";
  static final String INSERT = "insert";
  static final String END = "end";

  /**
   * Stands for the line of a row whose only value is '', because Kettle takes an empty string for
   * null. No real line reads so: its backslash would be doubled.
   */
  static final String EMPTY_LINE = "\\E";

  private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

  private TableStream() {}

  /** Puts out all but the end marker, which it returns. */
  static End emitTables(Batch batch, StepHost host) {
    batch.tables().forEach(table -> emit(host, DEFINITION, table.name(), JSON.toJson(table)));
    List<Sent> sent = new ArrayList<>();
    for (Table table : batch.tables()) {
      sent.add(new Sent(table.name(), emitRows(batch, table, host)));
    }
    return new End(batch.origin(), sent);
  }

  private static long emitRows(Batch batch, Table table, StepHost host) {
    long count = 0;
    try (RowCursor cursor = batch.rows(table).open()) {
      for (Rows rows = cursor.next(); rows != null; rows = cursor.next()) {
        host.checkNotStopped();
        for (RowReader row = new RowReader(rows, table.columns().size()); row.next(); ) {
          String line = row.line();
          emit(host, INSERT, table.name(), line.isEmpty() ? EMPTY_LINE : line);
        }
        host.countRead(rows.count());
        count += rows.count();
      }
    }
    return count;
  }

  static void emitEnd(End end, StepHost host) {
    // A host that is stopping drops rows, so the stream may have holes by now.
    host.checkNotStopped();
    host.emit(END, null, null, null, JSON.toJson(end), null);
  }

  private static void emit(StepHost host, String kind, TableName table, String data) {
    host.emit(kind, null, table.schema(), table.name(), data, null);
  }

  static <T> T parse(String json, Class<T> type) {
    try {
      return JSON.fromJson(json, type);
    } catch (JsonParseException e) {
      throw new TablesetException(
          "A definition or the end marker was altered on its way: let steps change only rows of kind insert.",
          e);
    }
  }

  /** The end marker: where the stream came from, and what was sent, in load order. */
  static final class End {
    final Origin origin;
    final List<Sent> tables;

    End(Origin origin, List<Sent> tables) {
      this.origin = origin;
      this.tables = tables;
    }
  }

  /** How many rows of a table were sent. */
  static final class Sent {
    final TableName table;
    final long rows;

    Sent(TableName table, long rows) {
      this.table = table;
      this.rows = rows;
    }
  }
}
