package io.tableset.stage;

import io.tableset.UsageException;
import io.tableset.apply.LoadedTable;
import io.tableset.exchange.Target;
import java.util.List;
import java.util.Locale;

/** The step that applies a {@link TableStream} to a target. */
public final class OrderedTableOutput extends StepStage {
  public static final String ID = "TablesetOrderedOutput";
  public static final String NAME = "Ordered table output";
  public static final String DESCRIPTION =
      "Loads a stream of tables into a target once all of it has arrived, in any order, and creates the tables that are missing.";

  static final String MAY_DIFFER = "may differ";
  static final Setting ROW_COUNTS =
      Setting.choice(
          "row_counts",
          "Row counts",
          "Whether each table must arrive with as many rows as were read. Let them differ to filter rows or tables on the way.",
          "must match",
          MAY_DIFFER);

  private static final List<Field> FIELDS =
      List.of(
          Field.text("schema", "The source's schema."),
          Field.text("table", "The source's table."),
          Field.text("target_schema", "The schema that it went to."),
          Field.text("target_table", "The table that it went to."),
          Field.text(
              "outcome",
              "`created`, `filled` (it was there, and empty) or `kept` (an earlier run loaded the same rows)."),
          Field.integer("rows", "The rows that the target's table now holds."));

  OrderedTableOutput() {
    super(
        ID,
        NAME,
        DESCRIPTION,
        CommonSettings.TARGET,
        CommonSettings.TARGET_SCHEMA,
        CommonSettings.JOBS,
        ROW_COUNTS);
  }

  @Override
  public List<Field> fields() {
    return FIELDS;
  }

  @Override
  void run(Arguments arguments, StepHost host) {
    Target target = arguments.target();
    int jobs = arguments.jobs();
    boolean filtered = arguments.text(ROW_COUNTS).equals(MAY_DIFFER);
    if (!host.hasInput()) {
      throw new UsageException(
          "This step has no input: draw a hop to it from " + OrderedTableInput.NAME + ".");
    }
    // A wrong password should show now, and not after the whole source has been read.
    arguments.targetDatabase().open().close();
    List<LoadedTable> loaded;
    try (SpooledBatch batch = new SpooledBatch()) {
      batch.receive(host, filtered);
      loaded = target.load(batch, jobs, host);
    }
    LoadReport.tell(loaded, host);
    for (LoadedTable table : loaded) {
      host.emit(
          table.source().schema(),
          table.source().name(),
          table.target().schema(),
          table.target().name(),
          table.outcome().name().toLowerCase(Locale.ROOT),
          table.rows());
    }
  }
}
