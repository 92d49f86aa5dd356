package io.tableset.plan.format;

import static java.util.stream.Collectors.joining;

import io.tableset.plan.Plan;
import io.tableset.plan.PlannedTable;
import io.tableset.text.Counts;
import io.tableset.text.TextTable;
import java.util.Objects;
import java.util.stream.Stream;

/** A plan in words, for a terminal and for the picture's captions. */
final class PlanText {
  private PlanText() {}

  static String table(Plan plan) {
    TextTable text = new TextTable("Level", "Table", "Cycle", "Refers to");
    for (PlannedTable table : plan.loadOrder()) {
      text.add(
          "A" + table.level(),
          plan.label(table.name()),
          Objects.toString(table.cycle(), ""),
          references(plan, table));
    }
    return String.join("\n", text.lines()) + "\n\n" + summary(plan) + "\n";
  }

  /** "address, store, itself". */
  static String references(Plan plan, PlannedTable table) {
    return Stream.concat(
            table.parents().stream().map(plan::label),
            table.refersToItself() ? Stream.of("itself") : Stream.empty())
        .collect(joining(", "));
  }

  /** "16 tables in 7 levels, with 1 cycle." */
  static String summary(Plan plan) {
    long cycles = plan.groups().stream().filter(group -> group.size() > 1).count();
    return Counts.of(plan.loadOrder().size(), "table")
        + " in "
        + Counts.of(plan.levels().size(), "level")
        + (cycles == 0 ? "." : ", with " + Counts.of(cycles, "cycle") + ".");
  }
}
