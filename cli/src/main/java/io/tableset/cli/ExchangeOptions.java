package io.tableset.cli;

import io.tableset.exchange.Exchange;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options of a command that works on a source and a target at once. */
final class ExchangeOptions {
  static final String SYNOPSIS = " --source URL --target URL [OPTIONS]";

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin TargetOptions target = new TargetOptions();

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description =
          "Working connections on each side, 1 to 64. Default: one for each processor, from 2 to 8.")
  @Nullable Integer jobs;

  Exchange exchange(Invocation invocation) {
    return new Exchange(
        source.source(invocation),
        target.target(invocation),
        jobs == null ? Exchange.defaultJobs() : jobs);
  }
}
