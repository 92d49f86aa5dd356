package io.tableset.batch;

import io.tableset.schema.Table;

/** Decides into how many parts a table is worth splitting. */
public final class Parts {
  /** Below this a part's own statements and commit cost more than sharing the work gains. */
  private static final long FEWEST_ROWS = 50_000;

  private Parts() {}

  public static int of(Table table, int jobs) {
    return (int) Math.max(1, Math.min(jobs, table.estimatedRows() / FEWEST_ROWS));
  }
}
