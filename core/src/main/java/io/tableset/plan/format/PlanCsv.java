package io.tableset.plan.format;

import io.tableset.plan.Plan;
import io.tableset.plan.PlannedTable;
import java.util.Objects;
import java.util.regex.Pattern;

/** A plan as RFC 4180 records in load order, with each name exactly as it is spelled. */
final class PlanCsv {
  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",\\p{Cc}]|^ | $");

  private PlanCsv() {}

  static String render(Plan plan) {
    StringBuilder csv = new StringBuilder("table,level,cycle\n");
    for (PlannedTable table : plan.loadOrder()) {
      csv.append(field(plan.label(table.name())))
          .append(',')
          .append(table.level())
          .append(',')
          .append(Objects.toString(table.cycle(), ""))
          .append('\n');
    }
    return csv.toString();
  }

  private static String field(String text) {
    return NEEDS_QUOTES.matcher(text).find() ? '"' + text.replace("\"", "\"\"") + '"' : text;
  }
}
