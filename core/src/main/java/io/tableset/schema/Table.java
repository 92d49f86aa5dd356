package io.tableset.schema;

import io.tableset.TablesetException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A table's definition. A partitioned or inherited table is one table. */
public final class Table {
  private final TableName name;
  private final List<Column> columns;
  private final List<Index> indexes;
  private final List<ForeignKey> foreignKeys;
  private final Set<TableName> parents;
  private final List<String> particulars;
  private final String comment;
  private final long estimatedRows;

  private Table(Builder builder) {
    name = builder.name;
    columns = List.copyOf(builder.columns);
    indexes = List.copyOf(builder.indexes);
    foreignKeys = List.copyOf(builder.foreignKeys);
    parents = Set.copyOf(builder.parents);
    particulars = List.copyOf(builder.particulars);
    comment = builder.comment;
    estimatedRows = builder.estimatedRows;
  }

  public static Builder named(TableName name) {
    return new Builder(name);
  }

  /** This table as a query of just these of its columns shows it. */
  public Table withColumns(List<Column> some) {
    Builder view = named(name).addEstimatedRows(estimatedRows);
    some.forEach(view::column);
    Set<String> shown = Set.copyOf(Column.names(some));
    indexes.stream().filter(index -> shown.containsAll(index.columns())).forEach(view::index);
    return view.build();
  }

  public TableName name() {
    return name;
  }

  public List<Column> columns() {
    return columns;
  }

  public Optional<Column> findColumn(String columnName) {
    return columns.stream().filter(column -> column.name().equals(columnName)).findFirst();
  }

  public Column column(String columnName) {
    return findColumn(columnName)
        .orElseThrow(
            () -> new TablesetException("Table " + name + " has no column " + columnName + "."));
  }

  /** The primary key, unique keys and plain indexes. */
  public List<Index> indexes() {
    return indexes;
  }

  public Optional<Index> primaryKey() {
    return indexes.stream().filter(index -> index.role() == Index.Role.PRIMARY).findFirst();
  }

  /** The columns that name a row: the primary key, else a NOT NULL unique key, else none. */
  public List<String> keyColumns() {
    return primaryKey()
        .or(() -> indexes.stream().filter(this::namesEveryRow).findFirst())
        .map(Index::columns)
        .orElse(List.of());
  }

  private boolean namesEveryRow(Index index) {
    return index.unique() && index.columns().stream().noneMatch(part -> column(part).nullable());
  }

  public List<ForeignKey> foreignKeys() {
    return foreignKeys;
  }

  /** Every table that this one refers to, also by a key that only some of its partitions have. */
  public Set<TableName> parents() {
    return parents;
  }

  /** Parts of the definition that only its own make understands, such as "check price_positive". */
  public List<String> particulars() {
    return particulars;
  }

  /** The table's comment, or the empty string. */
  public String comment() {
    return comment;
  }

  /** The catalog's guess, good for progress and for dividing work, and for nothing else. */
  public long estimatedRows() {
    return estimatedRows;
  }

  /** Collects a definition from the several catalog queries that it is spread over. */
  public static final class Builder {
    private final TableName name;
    private final List<Column> columns = new ArrayList<>();
    private final List<Index> indexes = new ArrayList<>();
    private final List<ForeignKey> foreignKeys = new ArrayList<>();
    private final Set<TableName> parents = new HashSet<>();
    private final Set<String> particulars = new LinkedHashSet<>();
    private String comment = "";
    private long estimatedRows;

    private Builder(TableName name) {
      this.name = name;
    }

    public Builder column(Column column) {
      columns.add(column);
      return this;
    }

    public Builder index(Index index) {
      indexes.add(index);
      return this;
    }

    public Builder foreignKey(ForeignKey key) {
      foreignKeys.add(key);
      return parent(key.parent());
    }

    public Builder parent(TableName parent) {
      parents.add(parent);
      return this;
    }

    public Builder particular(String description) {
      particulars.add(description);
      return this;
    }

    public Builder comment(String text) {
      comment = text;
      return this;
    }

    public Builder addEstimatedRows(long rows) {
      estimatedRows += Math.max(0, rows);
      return this;
    }

    public Table build() {
      return new Table(this);
    }
  }
}
