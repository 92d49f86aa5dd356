package io.tableset.batch;

import static java.util.stream.Collectors.toList;

import io.tableset.schema.Column;
import io.tableset.schema.Table;
import java.util.List;
import java.util.stream.Stream;

/** What is done to a row. Each has its own layout of values. */
public enum Operation {
  /** The row: every column, in the table's order. */
  INSERT,
  /**
   * The row as it is now, and then the key that it had before, or a NULL for each key column if the
   * key is unchanged. A table without a key has no updates: its rows are deleted and inserted.
   */
  UPDATE,
  /** The row's key, or every column if the table has none. */
  DELETE;

  /** The columns of this operation's rows, in order. In an update the key's appear twice. */
  public List<Column> columns(Table table) {
    List<Column> key = table.keyColumns().stream().map(table::column).collect(toList());
    switch (this) {
      case UPDATE:
        return Stream.concat(table.columns().stream(), key.stream()).collect(toList());
      case DELETE:
        return key.isEmpty() ? table.columns() : key;
      default:
        return table.columns();
    }
  }
}
