package io.tableset.plan;

import static java.util.stream.Collectors.toList;

import io.tableset.schema.TableName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A table's place in a plan. */
public final class PlannedTable {
  private final TableName name;
  private final int level;
  private final int position;
  private final @Nullable Integer cycle;
  private final List<TableName> parents;

  PlannedTable(
      TableName name, int level, int position, @Nullable Integer cycle, List<TableName> parents) {
    this.name = name;
    this.level = level;
    this.position = position;
    this.cycle = cycle;
    this.parents = List.copyOf(parents);
  }

  public TableName name() {
    return name;
  }

  /** From 1: one more than the highest level among its parents outside its own cycle. */
  public int level() {
    return level;
  }

  /** From 1, in load order. */
  public int position() {
    return position;
  }

  /**
   * The number, from 1, of the cycle that it shares with other tables. A self-reference is none.
   */
  public @Nullable Integer cycle() {
    return cycle;
  }

  /** The other tables of the plan that it refers to, by name. */
  public List<TableName> parents() {
    return parents.stream().filter(parent -> !parent.equals(name)).collect(toList());
  }

  public boolean refersToItself() {
    return parents.contains(name);
  }
}
