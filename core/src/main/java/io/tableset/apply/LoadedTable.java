package io.tableset.apply;

import io.tableset.schema.TableName;

/** What an initial load did with one table. */
public final class LoadedTable {
  /** How the table came by its rows. */
  public enum Outcome {
    /** The load created it. */
    CREATED,
    /** It was there, and empty. */
    FILLED,
    /** An earlier load filled it, and it still equals the source. */
    KEPT
  }

  private final TableName source;
  private final TableName target;
  private final Outcome outcome;
  private final long rows;

  LoadedTable(TableName source, TableName target, Outcome outcome, long rows) {
    this.source = source;
    this.target = target;
    this.outcome = outcome;
    this.rows = rows;
  }

  public TableName source() {
    return source;
  }

  public TableName target() {
    return target;
  }

  public Outcome outcome() {
    return outcome;
  }

  public long rows() {
    return rows;
  }
}
