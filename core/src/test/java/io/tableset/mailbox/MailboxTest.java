package io.tableset.mailbox;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tableset.Monitor;
import io.tableset.batch.Batch;
import io.tableset.batch.BatchLabel;
import io.tableset.batch.Origin;
import io.tableset.transport.LocalFiles;
import io.tableset.transport.Location;
import io.tableset.xml.BatchName;
import io.tableset.xml.Receipt;
import io.tableset.xml.SampleBatches;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MailboxTest implements Monitor {
  @TempDir Path root;

  private final List<String> notes = new CopyOnWriteArrayList<>();
  private final List<BatchLabel> applied = new ArrayList<>();
  private final Ledger ledger =
      (origin, tables) ->
          applied.stream()
              .reduce((first, second) -> second)
              .filter(last -> origin.identity().equals(SampleBatches.ORIGIN.identity()));
  private Path there;
  private Location location;
  private Outbox outbox;

  @BeforeEach
  void open() {
    there = root.resolve("there");
    location = Location.of(there.toString(), null);
    outbox = new Outbox(root.resolve("outbox"));
  }

  @Override
  public void note(String message) {
    notes.add(message);
  }

  private static boolean write(Outbox to, Batch batch, Monitor monitor) {
    try (batch) {
      return to.write(batch, true, monitor).isPresent();
    }
  }

  private boolean write(long number, long predecessor) {
    return write(outbox, SampleBatches.batch(number, predecessor), this);
  }

  private List<Long> send() {
    Delivery delivery = outbox.send(location, this);
    delivery.requireNothingGone();
    return delivery.sent().stream().map(BatchName::number).collect(toList());
  }

  private void export(long... numbers) {
    for (long number : numbers) {
      write(number, number - 1);
    }
    send();
  }

  /** Each step on an object of its own, as in a Kettle job. */
  private void receive() {
    Supplier<Inbox> inbox = () -> new Inbox(root.resolve("inbox"));
    inbox.get().fetch(location, this);
    try {
      for (Optional<Batch> next = inbox.get().next(ledger, this);
          next.isPresent();
          next = inbox.get().next(ledger, this)) {
        applied.add(next.get().label().orElseThrow());
        next.get().close();
      }
    } finally {
      inbox.get().acknowledge(location, ledger);
    }
  }

  private void assertApplied(Long... numbers) {
    assertThat(applied).extracting(BatchLabel::number).containsExactly(numbers);
  }

  private Path file(long number, String ending) {
    return there.resolve(BatchName.of(SampleBatches.label(number, 0)).stem() + ending);
  }

  private Map<Path, byte[]> takeAway(long number) throws IOException {
    Map<Path, byte[]> taken = new HashMap<>();
    for (String ending :
        List.of(".manifest.xml", ".inserts.xml.gz", ".updates.xml.gz", ".deletes.xml.gz")) {
      taken.put(file(number, ending), Files.readAllBytes(file(number, ending)));
      Files.delete(file(number, ending));
    }
    return taken;
  }

  private static void putBack(Map<Path, byte[]> files) throws IOException {
    for (Map.Entry<Path, byte[]> file : files.entrySet()) {
      Files.write(file.getKey(), file.getValue());
    }
  }

  private static void cutInHalf(Path file) throws IOException {
    Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));
  }

  private List<KeptBatch> kept() throws IOException {
    return KeptBatch.allIn(root.resolve("outbox"));
  }

  @Test
  void batchesArriveInOrderAndLeaveOnlyTheirPositionBehind() throws IOException {
    assertThat(outbox.latest()).isEmpty();
    write(1, 0);
    write(3, 1);
    assertThat(outbox.latestSent()).isEmpty();
    assertThat(send()).containsExactly(1L, 3L);
    receive();
    assertThat(send()).isEmpty();
    assertApplied(1L, 3L);
    assertThat(LocalFiles.list(there)).containsExactly(Receipt.FILE);
    assertThat(kept()).hasSize(1);
    assertThat(kept().get(0).files()).hasSize(1);
    assertThat(outbox.latest().orElseThrow().label().number()).isEqualTo(3);
    assertThat(outbox.latestSent().orElseThrow().tables()).hasSize(2);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root.resolve("outbox"))))
        .isEqualTo("rwx------");
  }

  @ParameterizedTest
  @ValueSource(strings = {".manifest.xml", ".inserts.xml.gz"})
  void nothingAppliesUntilTheFirstIsWholeAndThenEachOnce(String torn) throws IOException {
    export(1, 2);
    Map<Path, byte[]> whole = takeAway(1);
    putBack(whole);
    cutInHalf(file(1, torn));
    assertThatThrownBy(this::receive).hasMessageContainingAll("batch 1", "cut short");
    assertApplied();
    for (int i = 0; i < 2; i++) {
      putBack(whole);
      receive();
      assertApplied(1L, 2L);
      assertThat(LocalFiles.list(there)).containsExactly(Receipt.FILE);
    }
  }

  @Test
  void aDamagedBatchIsSentAgainOnceForEachRequest() throws IOException {
    export(1, 2, 3);
    cutInHalf(file(2, ".updates.xml.gz"));
    assertThatThrownBy(this::receive).hasMessageContaining("batch 2");
    assertThat(send()).containsExactly(2L);
    assertThat(send()).isEmpty();
    receive();
    assertApplied(1L, 2L, 3L);
  }

  @Test
  void withoutAReceiptEachIsSentOnceAndWithOneTheLostAreSentAgain() throws IOException {
    export(1, 2, 3, 4);
    takeAway(2);
    takeAway(4);
    assertThat(send()).isEmpty();
    assertThatThrownBy(this::receive).hasMessageContainingAll("batch 2", "is missing");
    assertThat(send()).containsExactly(2L, 4L);
    receive();
    assertApplied(1L, 2L, 3L, 4L);
  }

  @Test
  void aBatchThatIsGoneForGoodIsSupersededByAFullOne() throws IOException {
    export(1, 2);
    takeAway(2);
    for (KeptBatch batch : kept()) {
      Files.setLastModifiedTime(
          batch.folder.resolve("sent"), FileTime.from(Instant.now().minus(Duration.ofDays(8))));
    }
    send();
    export(3);
    assertThatThrownBy(this::receive).hasMessageContaining("is missing");
    assertThatThrownBy(this::send).hasMessageContainingAll("batch 2", "export --full");
    write(4, 0);
    export(5);
    assertThat(send()).isEmpty();
    receive();
    assertApplied(1L, 4L, 5L);
    assertThat(LocalFiles.list(there)).containsExactly(Receipt.FILE);
  }

  @Test
  void aForeignBatchIsNamedAndLeftWhileOursApply() throws IOException {
    export(1);
    receive();
    Outbox other = new Outbox(root.resolve("other"));
    write(
        other,
        SampleBatches.batch(
            new Origin("H2", "", UUID.randomUUID().toString()), SampleBatches.label(9, 0)),
        this);
    assertThatThrownBy(() -> other.send(location, this)).hasMessageContaining("for another source");
    Path elsewhere = root.resolve("elsewhere");
    other.send(Location.of(elsewhere.toString(), null), this);
    for (String file : LocalFiles.list(elsewhere)) {
      Files.copy(elsewhere.resolve(file), there.resolve(file));
    }
    export(2);
    assertThatThrownBy(this::receive).hasMessageContainingAll("foreign", "batch 9");
    assertApplied(1L, 2L);
    takeAway(9);
    receive();
    assertThatThrownBy(() -> write(other, SampleBatches.batch(10, 9), this))
        .hasMessageContaining("another source or follower");
  }

  @Test
  void theLocationCannotBeItsOwnInbox() {
    assertThatThrownBy(() -> new Inbox(there).fetch(location, this))
        .hasMessageContaining("another folder");
  }

  @Test
  void aNumberIsNotReusedAtALocation() {
    export(1);
    Outbox lost = new Outbox(root.resolve("new"));
    write(
        lost,
        SampleBatches.batch(
            SampleBatches.ORIGIN,
            new BatchLabel(
                UUID.randomUUID().toString(), 1, null, 0, "follower", null, 0, Instant.now())),
        this);
    assertThatThrownBy(() -> lost.send(location, this))
        .hasMessageContaining("another batch with that number");
    assertThat(lost.latestSent()).isEmpty();
    receive();
    assertThat(lost.send(location, this).sent()).hasSize(1);
  }

  @Test
  void anOutdatedOutboxTakesWhatFollowsTheSourcesRecordButNoOlderFullBatch() {
    write(2, 0);
    assertThat(write(1, 0)).isFalse();
    assertThat(write(6, 5)).isTrue();
  }

  @Test
  void aWriteThatIsBrokenOffLeavesNothing() throws IOException {
    write(1, 0);
    Monitor stopping =
        new Monitor() {
          @Override
          public boolean stopRequested() {
            return true;
          }
        };
    assertThatThrownBy(() -> write(outbox, SampleBatches.batch(2, 1), stopping))
        .hasMessageContaining("Stopped");
    Files.createFile(
        Files.createDirectory(root.resolve("outbox/scratch")).resolve("left by a kill"));
    export(2);
    assertThat(LocalFiles.list(there)).hasSize(8);
    assertThat(root.resolve("outbox/scratch")).doesNotExist();
  }

  /** One of the rivals in the next test. */
  public static void main(String[] arguments) {
    write(
        new Outbox(Path.of(arguments[0])),
        SampleBatches.batch(Long.parseLong(arguments[1]), 1),
        Monitor.SILENT);
  }

  @Test
  void ofRivalThreadsAndProcessesOneWins() throws Exception {
    write(1, 0);
    List<Process> processes = new ArrayList<>();
    List<CompletableFuture<Boolean>> threads = new ArrayList<>();
    for (int i = 2; i < 5; i++) {
      processes.add(
          new ProcessBuilder(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-cp",
                  System.getProperty("java.class.path"),
                  MailboxTest.class.getName(),
                  root.resolve("outbox").toString(),
                  String.valueOf(i))
              .start());
    }
    for (Process process : processes) {
      assertThat(process.waitFor()).isZero();
    }
    long winner = outbox.latest().orElseThrow().label().number();
    for (long i = 5; i < 9; i++) {
      Batch batch = SampleBatches.batch(i, winner);
      threads.add(
          CompletableFuture.supplyAsync(
              () -> write(new Outbox(root.resolve("outbox")), batch, this),
              job -> new Thread(job).start()));
    }
    assertThat(threads.stream().map(CompletableFuture::join)).containsOnlyOnce(true);
    assertThat(notes).hasSize(3).allMatch(note -> note.startsWith("Discarded"));
    assertThat(kept()).hasSize(3);
  }
}
