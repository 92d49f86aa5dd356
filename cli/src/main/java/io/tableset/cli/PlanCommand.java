package io.tableset.cli;

import io.tableset.plan.format.PlanFormat;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tableset plan}. */
@Command(
    name = "plan",
    description = "Print the tables' foreign-key levels, in load order.",
    customSynopsis = "tableset plan --source URL [OPTIONS]",
    sortOptions = false)
final class PlanCommand implements Action {
  @Mixin SourceOptions source = new SourceOptions();

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), csv, json or svg.")
  PlanFormat format = PlanFormat.TABLE;

  @Override
  public int run(Invocation invocation) {
    invocation.console().print(format.render(source.source(invocation).plan()));
    return Invocation.DONE;
  }
}
