package io.tableset.schema;

/** The tables in which Tableset keeps its records. They are never planned, copied or compared. */
public final class OwnTables {
  /** What initial loads have put into a target. */
  public static final String LOADS = "tableset_loads";

  private OwnTables() {}

  public static boolean contains(TableName table) {
    return table.name().equalsIgnoreCase(LOADS);
  }
}
