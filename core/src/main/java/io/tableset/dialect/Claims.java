package io.tableset.dialect;

import io.tableset.Monitor;
import io.tableset.TablesetException;
import java.time.Duration;
import java.time.Instant;

/** Waits for a named lock, so that runs which a scheduler started together take turns. */
public final class Claims {
  /** Long enough for any cycle, short enough that runs do not pile up behind an initial load. */
  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private Claims() {}

  /** The lock is the session's until it ends. The last argument but one says whose it is now. */
  public static void await(Session session, String name, String holder, Monitor monitor) {
    Instant start = Instant.now();
    boolean told = false;
    while (!session.writing().claim(name)) {
      session.commit();
      Duration waited = Duration.between(start, Instant.now());
      if (waited.compareTo(PATIENCE) > 0) {
        throw new TablesetException(
            "Gave up after " + PATIENCE.toMinutes() + " minutes of waiting for " + holder + ".");
      }
      if (!told && waited.toSeconds() >= 2) {
        monitor.note("Waiting for " + holder + ".");
        told = true;
      }
      monitor.pause(Duration.ofMillis(told ? 200 : 10));
    }
    // What is read from here on must not come from a view taken while waiting.
    session.commit();
  }
}
