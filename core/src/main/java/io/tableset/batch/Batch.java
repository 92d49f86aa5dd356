package io.tableset.batch;

import io.tableset.schema.Table;
import java.util.List;

/** The rows of some tables at one point in time. Any table can be read, again and in parallel. */
public interface Batch extends AutoCloseable {
  Origin origin();

  /** The tables' definitions at the source, in load order. */
  List<Table> tables();

  /** All rows of a table, each with every column in the table's order. */
  RowSource rows(Table table);

  /** The same rows in at most that many disjoint parts, to be read side by side. */
  default List<RowSource> split(Table table, int parts) {
    return List.of(rows(table));
  }

  @Override
  void close();
}
