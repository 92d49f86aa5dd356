package io.tableset.cli;

import io.tableset.cli.console.Console;
import io.tableset.cli.repeat.Cycle;
import io.tableset.cli.repeat.IntervalConverter;
import io.tableset.cli.repeat.Repeater;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether a command runs one cycle, or one each interval. */
final class EveryOption {
  @Option(
      names = "--every",
      paramLabel = "INTERVAL",
      converter = IntervalConverter.class,
      description = "Run a cycle each interval, such as 500ms, 5s, 10m or 1h, until stopped.")
  @Nullable Duration interval;

  /** Returns the exit status. Only a single cycle says that it had nothing to do. */
  int run(Console console, String whenIdle, Cycle cycle) {
    if (interval != null) {
      new Repeater(console, interval).run(cycle);
    } else if (!console.follow(monitor -> cycle.run(true, monitor))) {
      console.printLine(whenIdle);
    }
    return Invocation.DONE;
  }
}
