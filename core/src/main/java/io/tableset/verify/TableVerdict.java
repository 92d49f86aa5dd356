package io.tableset.verify;

import io.tableset.schema.TableName;
import java.util.List;

/** How one table of the target compares with the source's. */
public final class TableVerdict {
  private final TableName table;
  private final long sourceRows;
  private final long targetRows;
  private final long differingRows;
  private final boolean countedAll;
  private final List<String> findings;

  TableVerdict(
      TableName table,
      long sourceRows,
      long targetRows,
      long differingRows,
      boolean countedAll,
      List<String> findings) {
    this.table = table;
    this.sourceRows = sourceRows;
    this.targetRows = targetRows;
    this.differingRows = differingRows;
    this.countedAll = countedAll;
    this.findings = List.copyOf(findings);
  }

  /** For a table whose rows cannot be compared, because it or a column is missing. */
  static TableVerdict incomparable(TableName table, String reason) {
    return new TableVerdict(table, 0, 0, 0, false, List.of(reason));
  }

  /** The source's name for it. */
  public TableName table() {
    return table;
  }

  public boolean isEqual() {
    return findings.isEmpty();
  }

  public long sourceRows() {
    return sourceRows;
  }

  public long targetRows() {
    return targetRows;
  }

  /** A lower bound, in a big table of which much differs. */
  public long differingRows() {
    return differingRows;
  }

  /** The first few differences, a line each, with key, column and both values. */
  public List<String> findings() {
    return findings;
  }

  /** "equal", "3 rows differ", "at least 90000 rows differ" or "not compared". */
  public String summary() {
    if (isEqual()) {
      return "equal";
    }
    if (differingRows == 0) {
      return "not compared";
    }
    return (countedAll ? "" : "at least ")
        + differingRows
        + (differingRows == 1 ? " row differs" : " rows differ");
  }
}
