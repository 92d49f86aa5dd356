package io.tableset.batch;

/** Rows that can be read more than once, and are the same each time. */
@FunctionalInterface
public interface RowSource {
  RowCursor open();
}
