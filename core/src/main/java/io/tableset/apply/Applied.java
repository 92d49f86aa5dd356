package io.tableset.apply;

import static java.util.Objects.requireNonNull;

import io.tableset.batch.BatchLabel;
import io.tableset.batch.Position;
import io.tableset.schema.TableName;
import io.tableset.text.Counts;
import java.util.Map;

/** What applying one labelled batch came to. */
public final class Applied {
  /** How the batch was taken. */
  public enum Outcome {
    /** It was the target's initial load. */
    LOADED,
    /** It changed tables that held rows. */
    CHANGED,
    /** The target had it already. */
    SKIPPED
  }

  private final Position position;
  private final Outcome outcome;
  private final Map<TableName, Long> rows;
  private final Map<TableName, TableName> targets;

  Applied(
      Position position,
      Outcome outcome,
      Map<TableName, Long> rows,
      Map<TableName, TableName> targets) {
    this.position = position;
    this.outcome = outcome;
    this.rows = rows;
    this.targets = targets;
  }

  public BatchLabel label() {
    return position.label();
  }

  /** The batch's, which the source may release. */
  public Position position() {
    return position;
  }

  public Outcome outcome() {
    return outcome;
  }

  /**
   * For each of the source's tables that had any, in load order: its rows or changes in the batch.
   */
  public Map<TableName, Long> rows() {
    return rows;
  }

  public TableName targetOf(TableName source) {
    return requireNonNull(targets.get(source));
  }

  /** Such as "Batch 7: applied 12 changes to 3 tables." */
  public String summary() {
    long total = rows.values().stream().mapToLong(Long::longValue).sum();
    String tables = Counts.of(rows.size(), "table");
    String what =
        outcome == Outcome.SKIPPED
            ? "already applied"
            : outcome == Outcome.LOADED
                ? "loaded " + Counts.of(total, "row") + " into " + tables
                : "applied "
                    + Counts.of(total, label().isFull() ? "row" : "change")
                    + " to "
                    + tables;
    return "Batch " + label().number() + ": " + what + ".";
  }
}
