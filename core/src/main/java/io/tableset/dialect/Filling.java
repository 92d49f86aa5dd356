package io.tableset.dialect;

import io.tableset.batch.RowCursor;
import io.tableset.schema.Column;
import io.tableset.schema.Table;
import java.util.List;

/** The filling of some tables, during which their triggers rest and their foreign keys may. */
public interface Filling extends AutoCloseable {
  /** Takes rows in any order, and returns how many. They may not show until {@link #finish()}. */
  long insert(Table table, List<Column> columns, RowCursor rows);

  /** Makes sure that every constraint holds. The transaction must not commit without this. */
  default void finish() {}

  /** Puts back whatever the end of the transaction does not. */
  @Override
  default void close() {}
}
