package io.tableset.cli.console;

import io.tableset.TablesetException;
import java.time.Duration;

/** How a run learns that the user wants it to end. */
public interface StopSignals {
  /** From now on the run will clean up, so a signal no longer ends the process at once. */
  default void listen(Console console) {}

  boolean stopRequested();

  /** Waits that long, or until a stop is requested. */
  default void await(Duration pause) {
    long start = System.nanoTime();
    try {
      Duration left = pause;
      while (left.toMillis() > 0 && !stopRequested()) {
        Thread.sleep(Math.min(left.toMillis(), 50));
        left = pause.minusNanos(System.nanoTime() - start);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TablesetException("Interrupted.", e);
    }
  }
}
