package io.tableset.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.Monitor;
import java.io.ByteArrayOutputStream;
import org.junit.jupiter.api.Test;

/** What reaches each stream. */
class ConsoleTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();

  @Test
  void aTerminalGetsABarThatIsWipedBeforeAMessage() {
    console(true).follow(ConsoleTest::loadHalf);

    String bar = "Loading rows [##########----------] 50% 1,000 rows";
    assertThat(err.toString(UTF_8))
        .contains("\r" + bar + "\r" + " ".repeat(bar.length()) + "\rA note.");
    assertThat(out.size()).isZero();
  }

  @Test
  void aLogFileGetsOnlyTheNotes() {
    console(false).follow(ConsoleTest::loadHalf);

    assertThat(err.toString(UTF_8).lines()).containsExactly("A note.");
  }

  @Test
  void passwordsLeaveMessagesButResultsStayExact() {
    Console console = console(false);
    console.hidePassword("sakila");
    console.say("Refused sakila.");
    console.printLine("sakila.actor");

    assertThat(err.toString(UTF_8).lines()).containsExactly("Refused ***.");
    assertThat(out.toString(UTF_8)).isEqualTo("sakila.actor\n");
  }

  @Test
  void aNameInAMessageCannotSteerTheTerminal() {
    console(true).say("Table \u001b[2J is missing.");

    assertThat(err.toString(UTF_8).lines()).containsExactly("Table \\u001b[2J is missing.");
  }

  private Console console(boolean terminal) {
    return new Console(out, err, terminal, () -> false);
  }

  private static Void loadHalf(Monitor monitor) {
    monitor.phase("Loading rows");
    monitor.expectRows(2000);
    monitor.addRows(1000);
    monitor.note("A note.");
    return null;
  }
}
