package io.tableset.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.Monitor;
import io.tableset.apply.Applied;
import io.tableset.dialect.Database;
import io.tableset.schema.Selection;
import io.tableset.testing.TestDatabase;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A source with capture, and a target that has had its first cycle. */
final class Following {
  static final String[] PARENT_AND_CHILD = parentAndChild("");

  final TestDatabase source;
  final TestDatabase target;
  final Exchange exchange;

  /** The target's account is the superuser if it is null. */
  Following(TestDatabase source, TestDatabase target, @Nullable String account) {
    this.source = source;
    this.target = target;
    sourceOf(source).installCapture(Monitor.SILENT);
    exchange =
        account == null ? Runs.between(source, target) : Runs.between(source, target, account);
    assertThat(sync()).isPresent();
  }

  Following(TestDatabase source, TestDatabase target) {
    this(source, target, null);
  }

  static Source sourceOf(TestDatabase database) {
    return new Source(Database.source(database.url(), null), Selection.ALL);
  }

  static String[] parentAndChild(String actions) {
    return new String[] {
      "CREATE TABLE p (id INT PRIMARY KEY)",
      "CREATE TABLE c (id INT PRIMARY KEY, p INT, FOREIGN KEY (p) REFERENCES p (id) "
          + actions
          + ")"
    };
  }

  static TestDatabase withFirstRows(TestDatabase database) {
    return database.execute("INSERT INTO p (id) VALUES (1)", "INSERT INTO c VALUES (10, 1)");
  }

  Optional<Applied> sync() {
    return exchange.sync(false, Monitor.SILENT);
  }

  /**
   * Changes the source, runs a cycle, and holds the target to the source. Returns the batch's size.
   */
  long carry(String... statements) {
    source.execute(statements);
    long changes =
        sync()
            .map(applied -> applied.rows().values().stream().mapToLong(Long::longValue).sum())
            .orElse(0L);
    Runs.assertEqual(source, target);
    return changes;
  }

  long keptChanges() {
    return sourceOf(source).status().orElseThrow().keptChanges();
  }
}
