package io.tableset.cli;

import io.tableset.cli.console.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tableset verify}. */
@Command(
    name = "verify",
    description = "Compare source and target by value, and name the rows that differ.",
    customSynopsis = "tableset verify" + ExchangeOptions.SYNOPSIS,
    sortOptions = false)
final class VerifyCommand implements Action {
  @Mixin ExchangeOptions options = new ExchangeOptions();

  @Override
  public int run(Invocation invocation) {
    Console console = invocation.console();
    VerifyReport report = new VerifyReport(console.follow(options.exchange(invocation)::verify));
    console.printLines(report.lines());
    return report.exitStatus();
  }
}
