package io.tableset;

import java.time.Duration;

/** How a host follows and stops a run. The engine calls it from several threads. */
public interface Monitor {
  /** Hears nothing and never stops. */
  Monitor SILENT = new Monitor() {};

  /** Something the user should know although the run goes on. */
  default void note(String message) {}

  /** A new phase begins, such as "Loading rows". */
  default void phase(String name) {}

  /** The catalog's guess at the rows to come. It can be far off, either way. */
  default void expectRows(long estimate) {}

  /** That many more rows were handled. */
  default void addRows(long count) {}

  default boolean stopRequested() {
    return false;
  }

  /** Waits that long, unless the host asks to stop. */
  default void pause(Duration duration) {
    try {
      for (long left = duration.toMillis(); left > 0; left -= 50) {
        checkNotStopped();
        Thread.sleep(Math.min(left, 50));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new TablesetException("Interrupted.", e);
    }
  }

  /** Ends the run, by an exception, if the host asked for that. */
  default void checkNotStopped() {
    if (stopRequested()) {
      throw new TablesetException("Stopped on request.");
    }
  }
}
