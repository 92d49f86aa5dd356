package io.tableset.cli.repeat;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** How long to wait between cycles. */
final class Schedule {
  /** A mended server is noticed within this, unless the interval itself is longer. */
  private static final Duration LONGEST_BACKOFF = Duration.ofMinutes(5);

  private final Duration interval;
  private Duration backoff;

  Schedule(Duration interval) {
    this.interval = interval;
    backoff = interval;
  }

  /** What is left of the interval. Cycles that a long one has displaced are not made up for. */
  Duration pauseAfterSuccess(Duration cycleTook) {
    backoff = interval;
    return Collections.max(List.of(Duration.ZERO, interval.minus(cycleTook)));
  }

  /**
   * Counted from the cycle's end, so that one which fails slowly still leaves the servers a rest.
   */
  Duration pauseAfterFailure() {
    Duration doubled = Collections.min(List.of(backoff.multipliedBy(2), LONGEST_BACKOFF));
    backoff = Collections.max(List.of(interval, doubled));
    return backoff;
  }
}
