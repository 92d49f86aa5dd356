package io.tableset.batch;

import io.tableset.schema.Table;
import java.util.List;
import java.util.Optional;

/**
 * Some tables at one point in time: either all their rows, or what has changed since the batch
 * before. Any table can be read, again and in parallel. Each key is in it at most once.
 */
public interface Batch extends AutoCloseable {
  Origin origin();

  /** Its place among the batches for one follower. A plain copy has none. */
  default Optional<BatchLabel> label() {
    return Optional.empty();
  }

  /**
   * The definitions at the source of all tables that it is about, changed or not, in load order.
   */
  List<Table> tables();

  /**
   * Whether the table's inserts are all of its rows, to take the place of whatever the target
   * holds. That is so for every table of a full batch, and in any other for one whose changes are
   * not known.
   */
  default boolean isWhole(Table table) {
    return true;
  }

  /** A table's inserts. */
  RowSource rows(Table table);

  /** A table's rows for an operation, in the layout that the operation gives. */
  default RowSource rows(Table table, Operation operation) {
    return operation == Operation.INSERT ? rows(table) : RowSource.NONE;
  }

  /** Whether the target has anything to do for this table. */
  default boolean touches(Table table) {
    return true;
  }

  /** A table's inserts in at most that many disjoint parts, to be read side by side. */
  default List<RowSource> split(Table table, int parts) {
    return List.of(rows(table));
  }

  @Override
  void close();
}
