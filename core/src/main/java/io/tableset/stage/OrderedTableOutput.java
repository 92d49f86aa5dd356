package io.tableset.stage;

import io.tableset.UsageException;
import io.tableset.apply.Applied;
import io.tableset.apply.LoadedTable;
import io.tableset.batch.Batch;
import io.tableset.batch.BatchLabel;
import io.tableset.exchange.Target;
import io.tableset.schema.TableName;
import java.util.List;
import java.util.Locale;

/** The step that applies a {@link TableStream} to a target. */
public final class OrderedTableOutput extends StepStage {
  public static final String ID = "TablesetOrderedOutput";
  public static final String NAME = "Ordered table output";
  public static final String DESCRIPTION =
      "Applies a stream's batches to a target once all of it has arrived, in any order, and creates the tables that are missing.";

  public static final String LOAD = "load";
  public static final Setting MODE =
      Setting.choice(
          "mode",
          "Numbered batches",
          "Apply takes them in order, each in one transaction, and skips those that the target has. Load takes a full one as an initial migration, which changes no row that is there. A plain copy is always loaded.",
          "apply",
          LOAD);

  private static final List<Field> FIELDS =
      List.of(
          Field.text("schema", "The source's schema."),
          Field.text("table", "The source's table."),
          Field.text("target_schema", "The schema that it went to."),
          Field.text("target_table", "The table that it went to."),
          Field.text(
              "outcome",
              "Of a load: `created`, `filled` (it was there, and empty) or `kept` (an earlier run loaded the same rows). Of an applied batch: `loaded` or `changed`."),
          Field.integer("rows", "The table's rows, or changes, in the batch."),
          TableStream.BATCH);

  OrderedTableOutput() {
    super(
        ID,
        NAME,
        DESCRIPTION,
        CommonSettings.TARGET,
        CommonSettings.TARGET_SCHEMA,
        CommonSettings.JOBS,
        MODE,
        IncomingStream.ROW_COUNTS);
  }

  @Override
  public List<Field> fields() {
    return FIELDS;
  }

  @Override
  void run(Arguments arguments, StepHost host) {
    Target target = arguments.target();
    int jobs = arguments.jobs();
    boolean loading = arguments.text(MODE).equals(LOAD);
    try (IncomingStream stream = new IncomingStream(arguments, host)) {
      // A wrong password should show now, and not after the whole source has been read.
      arguments.targetDatabase().open().close();
      List<Batch> batches = stream.receive();
      if (loading
          && batches.stream()
              .flatMap(batch -> batch.label().stream())
              .anyMatch(label -> !label.isFull())) {
        throw new UsageException(
            "A batch of changes cannot be loaded: set \"" + MODE.label() + "\" to apply.");
      }
      for (Batch batch : batches) {
        if (loading || batch.label().isEmpty()) {
          load(batch, target, jobs, host);
        } else {
          apply(batch, target, jobs, host);
        }
      }
    }
  }

  private static void load(Batch batch, Target target, int jobs, StepHost host) {
    List<LoadedTable> loaded = target.load(batch, jobs, host);
    LoadReport.tell(loaded, host);
    loaded.forEach(
        table -> emit(batch, table.source(), table.target(), table.outcome(), table.rows(), host));
  }

  private static void apply(Batch batch, Target target, int jobs, StepHost host) {
    Applied applied = target.apply(batch, jobs, host);
    LoadReport.tell(applied, host);
    applied
        .rows()
        .forEach(
            (table, rows) ->
                emit(batch, table, applied.targetOf(table), applied.outcome(), rows, host));
  }

  private static void emit(
      Batch batch, TableName source, TableName target, Enum<?> outcome, long rows, StepHost host) {
    host.emit(
        source.schema(),
        source.name(),
        target.schema(),
        target.name(),
        outcome.name().toLowerCase(Locale.ROOT),
        rows,
        batch.label().map(BatchLabel::number).orElse(null));
  }
}
