package io.tableset.cli;

import io.tableset.apply.LoadedTable;
import io.tableset.text.Counts;
import io.tableset.text.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What a copy prints: a line for each table, and the totals. */
final class CopyReport {
  private CopyReport() {}

  static List<String> lines(List<LoadedTable> tables) {
    TextTable text = new TextTable("Table", "Target", "Rows", "Outcome").alignRight(2);
    long copiedRows = 0;
    int copiedTables = 0;
    for (LoadedTable table : tables) {
      text.add(
          table.source().toString(),
          table.target().toString(),
          Counts.of(table.rows()),
          table.outcome().name().toLowerCase(Locale.ROOT));
      if (table.outcome() != LoadedTable.Outcome.KEPT) {
        copiedRows += table.rows();
        copiedTables++;
      }
    }
    int kept = tables.size() - copiedTables;
    List<String> lines = new ArrayList<>(text.lines());
    lines.add("");
    lines.add(
        "Copied "
            + Counts.of(copiedRows, "row")
            + " into "
            + Counts.of(copiedTables, "table")
            + (kept == 0
                ? "."
                : ", and kept " + Counts.of(kept, "table") + " from an earlier copy."));
    return lines;
  }
}
