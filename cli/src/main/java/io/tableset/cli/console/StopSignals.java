package io.tableset.cli.console;

/** How a run learns that the user wants it to end. */
public interface StopSignals {
  /** From now on the run will clean up, so a signal no longer ends the process at once. */
  default void listen(Console console) {}

  boolean stopRequested();
}
