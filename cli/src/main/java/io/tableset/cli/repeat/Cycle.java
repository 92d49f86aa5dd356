package io.tableset.cli.repeat;

import io.tableset.Monitor;

/** One round of a command that can be repeated. */
@FunctionalInterface
public interface Cycle {
  /** Prints a line for each batch, and returns whether there was any. */
  boolean run(boolean first, Monitor monitor);
}
