package io.tableset.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.cli.console.Console;
import io.tableset.cli.console.StopSignals;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import org.assertj.core.api.AbstractStringAssert;

/** What a user sees of one run. */
final class Outcome {
  final int status;
  final String out;
  final String err;

  Outcome(int status, String out, String err) {
    this.status = status;
    this.out = out;
    this.err = err;
  }

  /** Runs the command line in this JVM, with an empty environment. */
  static Outcome tableset(String... arguments) {
    return tableset(Map.of(), arguments);
  }

  static Outcome tableset(Map<String, String> environment, String... arguments) {
    return tableset(() -> false, environment, arguments);
  }

  static Outcome tableset(
      StopSignals signals, Map<String, String> environment, String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int status = new Invocation(new Console(out, err, false, signals), environment).run(arguments);
    return new Outcome(status, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Asserts a run without any message, and goes on with its result. */
  AbstractStringAssert<?> assertResult() {
    assertThat(err).isEmpty();
    assertThat(status).isZero();
    return assertThat(out);
  }

  /** Asserts a run that says one line and no more, and goes on with that line. */
  AbstractStringAssert<?> assertError(int expectedStatus) {
    assertThat(err.lines()).hasSize(1);
    assertThat(out).isEmpty();
    assertThat(status).as(err).isEqualTo(expectedStatus);
    return assertThat(err.strip());
  }
}
