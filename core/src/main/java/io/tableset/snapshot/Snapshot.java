package io.tableset.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import io.tableset.Monitor;
import io.tableset.TablesetException;
import io.tableset.batch.Batch;
import io.tableset.batch.Origin;
import io.tableset.batch.RowCursor;
import io.tableset.batch.RowSource;
import io.tableset.batch.Rows;
import io.tableset.dialect.DatabaseException;
import io.tableset.dialect.Obstacles;
import io.tableset.dialect.Session;
import io.tableset.plan.Plan;
import io.tableset.schema.Kind;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Some tables of a live database as of one moment, held open by one or more readers. */
public final class Snapshot implements Batch {
  private final Origin origin;
  private final List<Table> tables;
  private final List<Session> readers = new ArrayList<>();
  private final BlockingQueue<Session> idle = new LinkedBlockingQueue<>();

  /** Takes over the session, and opens up to {@code jobs - 1} more. */
  public Snapshot(Session session, List<Table> tables, int jobs, Monitor monitor) {
    Map<TableName, Table> byName =
        tables.stream().collect(Collectors.toMap(Table::name, table -> table));
    this.tables =
        Plan.of(tables).loadOrder().stream()
            .map(planned -> byName.get(planned.name()))
            .collect(toList());
    origin =
        new Origin(
            session.dialect().name(),
            Objects.toString(session.catalog().ownSchema(), ""),
            identity(session));
    List<String> obstacles = new ArrayList<>(session.reading().obstacles(tables));
    tables.forEach(table -> obstacles.addAll(unreadable(table)));
    Obstacles.requireNone("Cannot read the " + session.database().role() + " database", obstacles);
    session.commit();

    readers.add(session);
    readers.addAll(session.reading().beginSnapshot(tables, jobs - 1, monitor));
    idle.addAll(readers);
  }

  private static String identity(Session session) {
    String database = session.dialect().name() + " " + session.catalog().identity();
    return UUID.nameUUIDFromBytes(database.getBytes(UTF_8)).toString();
  }

  private static List<String> unreadable(Table table) {
    if (table.columns().isEmpty()) {
      return List.of("Table " + table.name() + " has no columns: exclude it.");
    }
    return table.columns().stream()
        .filter(column -> column.type().kind() == Kind.UNSUPPORTED)
        .map(
            column ->
                "Column "
                    + column.name()
                    + " of "
                    + table.name()
                    + " has a type whose values cannot be carried: exclude the table.")
        .collect(toList());
  }

  @Override
  public Origin origin() {
    return origin;
  }

  @Override
  public List<Table> tables() {
    return tables;
  }

  @Override
  public RowSource rows(Table table) {
    return () -> open(table, null);
  }

  @Override
  public List<RowSource> split(Table table, int parts) {
    if (parts < 2 || readers.size() < 2) {
      return List.of(rows(table));
    }
    Session reader = borrow();
    try {
      List<RowSource> ranges = new ArrayList<>();
      reader.reading().ranges(table, parts).forEach(range -> ranges.add(() -> open(table, range)));
      return ranges.isEmpty() ? List.of(rows(table)) : ranges;
    } finally {
      idle.add(reader);
    }
  }

  private RowCursor open(Table table, @Nullable String range) {
    Session reader = borrow();
    RowCursor cursor;
    try {
      cursor = reading(table, () -> reader.reading().read(table, table.columns(), range));
    } catch (RuntimeException | Error e) {
      idle.add(reader);
      throw e;
    }
    return new RowCursor() {
      @Override
      public @Nullable Rows next() {
        return reading(table, () -> Optional.ofNullable(cursor.next())).orElse(null);
      }

      @Override
      public void close() {
        try {
          cursor.close();
        } catch (DatabaseException broken) {
          // Whoever needs this reader next hears of it; this pass has had what it asked for.
        } finally {
          idle.add(reader);
        }
      }
    };
  }

  /** Names the table in a failure, which also keeps it from passing for a refusal by the target. */
  private static <T> T reading(Table table, Supplier<T> work) {
    try {
      return work.get();
    } catch (DatabaseException e) {
      throw new TablesetException("Cannot read table " + table.name() + ". " + e.getMessage(), e);
    }
  }

  private Session borrow() {
    try {
      return idle.take();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TablesetException("Interrupted.", e);
    }
  }

  @Override
  public void close() {
    readers.forEach(Session::close);
  }
}
