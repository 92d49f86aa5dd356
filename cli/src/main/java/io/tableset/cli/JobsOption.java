package io.tableset.cli;

import io.tableset.exchange.Exchange;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How many connections a command works with. */
final class JobsOption {
  @Option(
      names = "--jobs",
      paramLabel = "N",
      description =
          "Working connections on each side, 1 to 64. Default: one for each processor, from 2 to 8.")
  @Nullable Integer given;

  int count() {
    return given == null ? Exchange.defaultJobs() : given;
  }
}
