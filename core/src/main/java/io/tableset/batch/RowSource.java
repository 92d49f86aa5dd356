package io.tableset.batch;

import java.util.function.Consumer;

/** Rows that can be read more than once, and are the same each time. */
@FunctionalInterface
public interface RowSource {
  RowSource NONE = () -> RowCursor.of(new Rows());

  RowCursor open();

  /** These rows, with each chunk shown to an observer whenever they are read. */
  default RowSource peek(Consumer<Rows> observer) {
    return () -> open().peek(observer);
  }

  /** Reads all rows, each of that many columns. */
  default void forEachRow(int columns, Consumer<RowReader> action) {
    try (RowCursor cursor = open()) {
      cursor.forEach(
          rows -> {
            for (RowReader row = new RowReader(rows, columns); row.next(); ) {
              action.accept(row);
            }
          });
    }
  }
}
