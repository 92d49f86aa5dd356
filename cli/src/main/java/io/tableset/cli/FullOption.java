package io.tableset.cli;

import picocli.CommandLine.Option;

/** Whether a command begins with a batch of every row. */
final class FullOption {
  @Option(
      names = "--full",
      description =
          "Send every row, to bring the target back in step. With --every, in the first cycle only.")
  boolean given;

  boolean holdsFor(boolean firstCycle) {
    return given && firstCycle;
  }
}
