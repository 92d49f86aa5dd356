package io.tableset.exchange;

import io.tableset.Monitor;
import io.tableset.apply.InitialLoad;
import io.tableset.apply.LoadedTable;
import io.tableset.batch.Batch;
import io.tableset.dialect.Database;
import io.tableset.dialect.Session;
import io.tableset.verify.TableVerdict;
import io.tableset.verify.Verifier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A database that batches are applied to. */
public final class Target {
  private final Database database;
  private final @Nullable String schema;

  /** With a schema, every table goes into it. Without, the source's schemas decide. */
  public Target(Database database, @Nullable String schema) {
    this.database = database;
    this.schema = schema;
  }

  /** The initial migration of a full batch. If it fails, the target is left as it was. */
  public List<LoadedTable> load(Batch batch, int jobs, Monitor monitor) {
    try (Session session = database.open()) {
      return new InitialLoad(batch, session, schema, jobs, monitor).run();
    }
  }

  /** Compares the target with a full batch, by value. */
  public List<TableVerdict> compare(Batch batch, int jobs, Monitor monitor) {
    return new Verifier(batch, jobs, monitor).compareWith(database, schema);
  }
}
