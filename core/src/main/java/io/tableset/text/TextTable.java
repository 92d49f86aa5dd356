package io.tableset.text;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Rows of cells in aligned columns, one line a row whatever the cells hold. */
public final class TextTable {
  private final List<List<String>> rows = new ArrayList<>();
  private final int[] widths;
  private final BitSet rightAligned = new BitSet();

  public TextTable(String... headings) {
    widths = new int[headings.length];
    add(headings);
  }

  /** Columns count from 0. */
  public TextTable alignRight(int column) {
    rightAligned.set(column);
    return this;
  }

  public void add(String... cells) {
    List<String> row = new ArrayList<>();
    for (int column = 0; column < widths.length; column++) {
      row.add(Printable.of(cells[column]));
      widths[column] = Math.max(widths[column], Printable.width(row.get(column)));
    }
    rows.add(row);
  }

  /** The headings, then each row. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - Printable.width(cell));
        line.append(rightAligned.get(column) ? padding + cell : cell + padding).append("  ");
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
