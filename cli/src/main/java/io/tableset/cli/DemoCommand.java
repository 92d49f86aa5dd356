package io.tableset.cli;

import static java.util.stream.Collectors.joining;

import io.tableset.cli.console.Console;
import io.tableset.cli.demo.DemoFolder;
import io.tableset.dialect.Database;
import io.tableset.exchange.Exchange;
import io.tableset.exchange.Source;
import io.tableset.exchange.Target;
import io.tableset.plan.Plan;
import io.tableset.plan.PlannedTable;
import io.tableset.plan.format.PlanFormat;
import io.tableset.schema.Selection;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code tableset demo}. */
@Command(
    name = "demo",
    description = "Plan, migrate and verify 19 sample tables, on embedded databases.",
    customSynopsis = "tableset demo [--out DIR]",
    sortOptions = false)
final class DemoCommand implements Action {
  private static final int LINE_LENGTH = 76;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Where to leave its files. Default: tableset-demo.")
  Path out = Path.of("tableset-demo");

  @Override
  public int run(Invocation invocation) {
    Console console = invocation.console();
    DemoFolder folder = DemoFolder.prepare(out);
    Source source = new Source(Database.source(folder.sourceUrl(), null), Selection.ALL);
    Target target = new Target(Database.target(folder.targetUrl(), null), null);
    Exchange exchange = new Exchange(source, target, Exchange.defaultJobs());

    console.printLines(
        List.of("1. Partition a freight exchange's tables by their foreign keys", ""));
    Plan plan = source.plan();
    plan.levels().forEach(level -> printLevel(plan, level, console));
    Path picture = folder.writePicture(PlanFormat.SVG.render(plan));

    console.printLines(
        List.of("", "2. Migrate them, from H2 in Oracle mode to H2 in SQL Server mode", ""));
    console.printLines(CopyReport.lines(console.follow(exchange::copy)));

    console.printLines(List.of("", "3. Compare the two by value", ""));
    VerifyReport report = new VerifyReport(console.follow(exchange::verify));
    console.printLines(report.lines());

    console.printLines(
        List.of(
            "",
            "Picture:  " + picture,
            "Kettle:   " + folder.writeKettleFiles(),
            "Source:   " + folder.sourceUrl(),
            "Target:   " + folder.targetUrl()));
    return report.exitStatus();
  }

  private static void printLevel(Plan plan, List<PlannedTable> level, Console console) {
    String subset =
        level.stream()
            .map(table -> plan.label(table.name()))
            .collect(joining(", ", "A" + level.get(0).level() + " = {", "}"));
    WordUtils.wrap(subset, LINE_LENGTH, "\n      ", false).lines().forEach(console::printLine);
  }
}
