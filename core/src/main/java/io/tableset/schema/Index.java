package io.tableset.schema;

import java.util.List;
import java.util.Set;

/** A primary key, unique key or plain index over whole columns of every row. */
public final class Index {
  /** What an index promises. */
  public enum Role {
    PRIMARY,
    UNIQUE,
    PLAIN;

    public static Role of(boolean primary, boolean unique) {
      return primary ? PRIMARY : unique ? UNIQUE : PLAIN;
    }
  }

  private final String name;
  private final Role role;
  private final List<String> columns;
  private final Set<String> descending;

  public Index(String name, Role role, List<String> columns, Set<String> descending) {
    this.name = name;
    this.role = role;
    this.columns = List.copyOf(columns);
    this.descending = Set.copyOf(descending);
  }

  public Index named(String newName) {
    return new Index(newName, role, columns, descending);
  }

  public String name() {
    return name;
  }

  public Role role() {
    return role;
  }

  public boolean unique() {
    return role != Role.PLAIN;
  }

  public List<String> columns() {
    return columns;
  }

  /** Those of the columns that it sorts downwards. */
  public Set<String> descending() {
    return descending;
  }
}
