package io.tableset.schema;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** A table's schema and name, spelled as its catalog spells them and never quoted. */
public final class TableName implements Comparable<TableName> {
  private static final Comparator<TableName> ORDER =
      Comparator.comparing(TableName::schema).thenComparing(TableName::name);

  private final String schema;
  private final String name;

  /** The schema is empty for a name that came without one. */
  public TableName(String schema, String name) {
    this.schema = schema;
    this.name = name;
  }

  public String schema() {
    return schema;
  }

  public String name() {
    return name;
  }

  @Override
  public int compareTo(TableName other) {
    return ORDER.compare(this, other);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TableName
        && schema.equals(((TableName) other).schema)
        && name.equals(((TableName) other).name);
  }

  @Override
  public int hashCode() {
    return 31 * schema.hashCode() + name.hashCode();
  }

  @Override
  public String toString() {
    return schema.isEmpty() ? name : schema + "." + name;
  }
}
