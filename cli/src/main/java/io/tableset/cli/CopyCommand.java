package io.tableset.cli;

import io.tableset.cli.console.Console;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tableset copy}. */
@Command(
    name = "copy",
    description = "Migrate every row, creating the tables that the target lacks.",
    customSynopsis = "tableset copy" + ExchangeOptions.SYNOPSIS,
    sortOptions = false)
final class CopyCommand implements Action {
  @Mixin ExchangeOptions options = new ExchangeOptions();
  @Mixin FollowerOption follower = new FollowerOption();

  @Override
  public int run(Invocation invocation) {
    Console console = invocation.console();
    console.printLines(
        CopyReport.lines(console.follow(options.exchange(invocation, follower.name)::copy)));
    return Invocation.DONE;
  }
}
