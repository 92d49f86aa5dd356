package io.tableset.batch;

import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A batch whose rows have been put aside on disk, in whatever order they came. */
public final class StoredBatch implements Batch {
  private final Origin origin;
  private final @Nullable BatchLabel label;
  private final List<Table> tables;
  private final Set<TableName> whole;
  private final Spool<Map.Entry<TableName, Operation>> spool;

  private StoredBatch(
      Origin origin,
      @Nullable BatchLabel label,
      List<Table> tables,
      Set<TableName> whole,
      Spool<Map.Entry<TableName, Operation>> spool) {
    this.origin = origin;
    this.label = label;
    this.tables = List.copyOf(tables);
    this.whole = Set.copyOf(whole);
    this.spool = spool;
  }

  @Override
  public Origin origin() {
    return origin;
  }

  @Override
  public Optional<BatchLabel> label() {
    return Optional.ofNullable(label);
  }

  @Override
  public List<Table> tables() {
    return tables;
  }

  @Override
  public boolean isWhole(Table table) {
    return whole.contains(table.name());
  }

  @Override
  public RowSource rows(Table table) {
    return rows(table, Operation.INSERT);
  }

  @Override
  public RowSource rows(Table table, Operation operation) {
    return spool.rows(Map.entry(table.name(), operation));
  }

  @Override
  public boolean touches(Table table) {
    return isWhole(table)
        || Stream.of(Operation.values())
            .anyMatch(operation -> spool.keys().contains(Map.entry(table.name(), operation)));
  }

  @Override
  public List<RowSource> split(Table table, int parts) {
    return spool.split(Map.entry(table.name(), Operation.INSERT), parts);
  }

  @Override
  public void close() {
    spool.close();
  }

  /** Collects the rows. Closing it after {@link #build} leaves them to the batch. */
  public static final class Builder implements AutoCloseable {
    private final Spool<Map.Entry<TableName, Operation>> spool = new Spool<>();
    private boolean built;
    private boolean empty = true;

    /** Adds a row, given as its line without the line feed. */
    public void add(TableName table, Operation operation, byte[] bytes, int start, int end) {
      spool.add(Map.entry(table, operation), bytes, start, end);
      empty = false;
    }

    public boolean isEmpty() {
      return empty;
    }

    /** Adds the first values of the current row as a row. */
    public void add(TableName table, Operation operation, RowReader row, int columns) {
      add(table, operation, row.bytes(), row.start(0), row.end(columns - 1));
    }

    /** See {@link Batch#isWhole} for the last argument. */
    public StoredBatch build(
        Origin origin, @Nullable BatchLabel label, List<Table> tables, Set<TableName> whole) {
      spool.flush();
      built = true;
      return new StoredBatch(origin, label, tables, whole, spool);
    }

    @Override
    public void close() {
      if (!built) {
        spool.close();
      }
    }
  }
}
