package io.tableset.mapping;

import io.tableset.schema.Table;
import java.util.Set;

/** The design of a table that the target lacks, in the target's names. */
public final class Blueprint {
  private final Table source;
  private final Table table;
  private final Set<String> referenced;

  Blueprint(Table source, Table table, Set<String> referenced) {
    this.source = source;
    this.table = table;
    this.referenced = referenced;
  }

  public Table source() {
    return source;
  }

  public Table table() {
    return table;
  }

  /** The columns that other new tables' foreign keys point at. */
  public Set<String> referenced() {
    return referenced;
  }
}
