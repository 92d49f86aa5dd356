package io.tableset.exchange;

import io.tableset.Monitor;
import io.tableset.batch.Batch;
import io.tableset.dialect.Database;
import io.tableset.dialect.Session;
import io.tableset.plan.Plan;
import io.tableset.schema.Selection;
import io.tableset.snapshot.Snapshot;
import io.tableset.snapshot.SourceTables;

/** Some tables of a database that is read. */
public final class Source {
  private final Database database;
  private final Selection selection;

  public Source(Database database, Selection selection) {
    this.database = database;
    this.selection = selection;
  }

  /** The partition of the selected tables. Reads the catalog, and no rows. */
  public Plan plan() {
    try (Session session = database.open()) {
      return Plan.of(SourceTables.read(session, selection));
    }
  }

  /** Every row as of now, readable by up to that many jobs at once. */
  public Batch snapshot(int jobs, Monitor monitor) {
    Session session = database.open();
    try {
      return new Snapshot(session, SourceTables.read(session, selection), jobs, monitor);
    } catch (RuntimeException e) {
      session.close();
      throw e;
    }
  }
}
