package io.tableset.cli;

import io.tableset.exchange.Exchange;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;

/** The options of a command that works on a source and a target at once. */
final class ExchangeOptions {
  static final String SYNOPSIS = " --source URL --target URL [OPTIONS]";

  @Mixin SourceOptions source = new SourceOptions();
  @Mixin TargetOptions target = new TargetOptions();
  @Mixin JobsOption jobs = new JobsOption();

  Exchange exchange(Invocation invocation) {
    return exchange(invocation, null);
  }

  Exchange exchange(Invocation invocation, @Nullable String follower) {
    return new Exchange(
        source.source(invocation), target.target(invocation), jobs.count(), follower);
  }
}
