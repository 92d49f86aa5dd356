package io.tableset.cli.repeat;

import io.tableset.cli.console.Console;
import io.tableset.cli.console.Failures;
import io.tableset.text.Counts;
import java.time.Duration;

/** Runs a cycle each interval, until the user stops it. */
public final class Repeater {
  private final Console console;
  private final Schedule schedule;
  private final FreshMessages messages;
  private long failuresInARow;

  public Repeater(Console console, Duration interval) {
    this.console = console;
    schedule = new Schedule(interval);
    messages = new FreshMessages(console);
  }

  /**
   * Only the first cycle's failure is thrown: it is likely a mistake, with someone there to see it.
   */
  public void run(Cycle cycle) {
    for (boolean first = true; !console.stopRequested(); first = false) {
      console.idle(attempt(cycle, first));
    }
  }

  /** Returns the pause before the next. */
  private Duration attempt(Cycle cycle, boolean first) {
    long start = System.nanoTime();
    messages.beginCycle();
    try {
      console.follow(messages::note, monitor -> cycle.run(first, monitor));
    } catch (RuntimeException e) {
      boolean stopping = console.stopRequested();
      if (first && !stopping) {
        throw e;
      }
      messages.failure(Failures.sentence(e));
      console.detail(Failures.trace(e));
      if (failuresInARow++ == 0 && !stopping) {
        console.say("Trying again, with growing pauses.");
      }
      return schedule.pauseAfterFailure();
    }
    if (failuresInARow > 0) {
      console.say("Working again, after " + Counts.of(failuresInARow, "failed cycle") + ".");
      failuresInARow = 0;
    }
    return schedule.pauseAfterSuccess(Duration.ofNanos(System.nanoTime() - start));
  }
}
