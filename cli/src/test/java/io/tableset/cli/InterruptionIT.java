package io.tableset.cli;

import static io.tableset.cli.Outcome.tableset;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.testing.Contents;
import io.tableset.testing.Databases;
import io.tableset.testing.Make;
import io.tableset.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The packaged command, stopped and killed in the middle of its work. */
@DisabledOnOs(OS.WINDOWS)
class InterruptionIT {
  private static final long SEED = Long.getLong("tableset.seed", 1);
  private static final int ROUNDS = Integer.getInteger("tableset.kills", 3);
  private static final int ROWS = 20_000;
  private static final int KILLED = 128 + 9;

  @RegisterExtension final Databases databases = new Databases();
  private final Random random = new Random(SEED);
  private Launcher launcher;
  private TestDatabase source;
  private TestDatabase target;

  @BeforeEach
  void prepare(@TempDir Path folder) {
    launcher = new Launcher(folder);
  }

  @AfterEach
  void endProcesses() {
    launcher.close();
  }

  @Test
  void sigtermEndsAnIdleSyncWithoutWaitingForItsNextCycle() throws Exception {
    captureShop();
    Process sync = launcher.start(command("sync", "--every", "1h"));
    launcher.awaitResult(sync, "Batch 1");
    sync.destroy();

    Outcome outcome = launcher.finish(sync);
    assertThat(outcome.status).as(outcome.err).isZero();
    assertThat(outcome.out).isEqualTo("Batch 1: loaded 5 rows into 3 tables.\n");
    Contents.assertSame(source, target);
  }

  @Test
  void sigtermTakesBackABatchUnderWay() throws Exception {
    captureShop();
    tableset(command("sync")).assertResult();
    source.execute(
        "INSERT INTO \"customer\" VALUES (3, 'Three')", "INSERT INTO \"orders\" VALUES (13, 3)");
    Process sync;
    try (Connection blocker = target.connect();
        Statement statement = blocker.createStatement()) {
      blocker.setAutoCommit(false);
      statement.execute("LOCK TABLE orders IN SHARE MODE");
      sync = launcher.start(command("sync", "--every", "100ms", "--verbose"));
      launcher.awaitMessage(sync, "Applying changes");
      sync.destroy();
      launcher.awaitMessage(sync, "Stopping");
    }

    Outcome outcome = launcher.finish(sync);
    assertThat(outcome.status).as(outcome.err).isZero();
    assertThat(outcome.out).isEmpty();
    assertThat(target.rows("SELECT id FROM customer")).containsExactlyInAnyOrder("1", "2");
    tableset(command("status")).assertResult().endsWith("Nothing is stuck.\n");
    tableset(command("sync")).assertResult().endsWith("applied 2 changes to 2 tables.\n");
    Contents.assertSame(source, target);
  }

  @ParameterizedTest
  @CsvSource({"POSTGRESQL, MARIADB", "MARIADB, POSTGRESQL"})
  void aKilledCopyIsFinishedByTheNext(Make from, Make to) throws Exception {
    source = largeSource(from);
    int caught = 0;
    for (int round = 0; round < ROUNDS; round++) {
      target = databases.create(to);
      caught += killAndFinish("copy", round % 2 == 0 ? "Loading rows" : "Creating tables", round);
    }
    assertThat(caught).as("runs killed midway").isPositive();
  }

  @ParameterizedTest
  @CsvSource({"POSTGRESQL, MARIADB", "MARIADB, POSTGRESQL"})
  void aKilledSyncIsFinishedByTheNext(Make from, Make to) throws Exception {
    source = largeSource(from);
    target = databases.create(to);
    tableset("capture", "install", "--source", source.url()).assertResult();
    assertThat(killAndFinish("sync", "Loading rows", 0)).as("migrations killed midway").isOne();
    int caught = 0;
    for (int round = 0; round < ROUNDS; round++) {
      source.execute(
          "UPDATE account SET name = CONCAT('round "
              + round
              + " ', id) WHERE MOD(id, 4) = "
              + round % 4,
          "DELETE FROM booking WHERE MOD(id, 50) = " + round,
          "INSERT INTO booking SELECT id + "
              + (round + 1) * ROWS
              + ", id FROM account WHERE MOD(id, 10) = 1",
          "DELETE FROM visit WHERE page = " + round,
          "INSERT INTO visit SELECT MOD(id, 100), 'again' FROM account WHERE MOD(id, 7) = 0");
      caught += killAndFinish("sync", "Applying changes", round);
    }
    assertThat(caught).as("change batches killed midway").isPositive();
  }

  /**
   * Kills the command a random while into a phase, later with each round, and runs it again.
   * Returns 1 if it was still at work then.
   */
  private int killAndFinish(String name, String phase, int round) throws Exception {
    Process process = launcher.start(command(name, "--verbose"));
    launcher.awaitMessage(process, phase);
    int delay = random.nextInt(50 + 400 * (round % 4));
    Thread.sleep(delay);
    int status = process.destroyForcibly().waitFor();
    String moment = "seed " + SEED + ", " + delay + " ms into " + phase;
    assertThat(status).as("%s: %s", moment, launcher.messages()).isIn(0, KILLED);

    Outcome again = launcher.run(command(name));
    assertThat(again.status).as("%s: %s", moment, again.err).isZero();
    Contents.assertSame(source, target);
    return status == KILLED ? 1 : 0;
  }

  /** Its table of visits has no key, and many equal rows, so a change applied twice would show. */
  private TestDatabase largeSource(Make make) {
    String numbers =
        make == Make.MARIADB ? "seq_1_to_" + ROWS : "generate_series(1, " + ROWS + ") AS seq";
    return databases
        .create(make)
        .execute(
            "CREATE TABLE account (id INT PRIMARY KEY, name VARCHAR(40) NOT NULL UNIQUE)",
            "CREATE TABLE booking (id INT PRIMARY KEY, account INT NOT NULL, FOREIGN KEY (account) REFERENCES account (id))",
            "CREATE TABLE visit (page INT, note VARCHAR(20))",
            "INSERT INTO account SELECT seq, CONCAT('account ', seq) FROM " + numbers,
            "INSERT INTO booking SELECT id, id FROM account",
            "INSERT INTO visit SELECT MOD(id, 100), 'first' FROM account");
  }

  private void captureShop() {
    source = Shop.fill(databases.create(Make.MARIADB));
    target = databases.create(Make.POSTGRESQL);
    tableset("capture", "install", "--source", source.url()).assertResult();
  }

  private String[] command(String... words) {
    return Stream.of(List.of(words), List.of("--source", source.url(), "--target", target.url()))
        .flatMap(List::stream)
        .toArray(String[]::new);
  }
}
