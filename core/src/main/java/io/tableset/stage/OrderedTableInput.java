package io.tableset.stage;

import io.tableset.batch.Batch;
import io.tableset.dialect.Database;
import io.tableset.exchange.Source;
import java.util.List;

/** The step that turns one snapshot of some tables into a {@link TableStream}. */
public final class OrderedTableInput extends StepStage {
  public static final String ID = "TablesetOrderedInput";
  public static final String NAME = "Ordered table input";
  public static final String DESCRIPTION =
      "Reads the incoming tables, or without an input its own selection, from one snapshot into one stream in load order.";

  static final Setting SCHEMA_FIELD =
      Setting.of(
              "schema_field",
              Setting.Type.FIELD,
              "Schema field",
              "With incoming rows: the field with the schema. Empty or null means the connection's own.")
          .withDefault("schema");
  static final Setting TABLE_FIELD =
      Setting.of(
              "table_field",
              Setting.Type.FIELD,
              "Table field",
              "With incoming rows: the field with the table's name.")
          .withDefault("table");

  OrderedTableInput() {
    super(
        ID,
        NAME,
        DESCRIPTION,
        CommonSettings.SOURCE,
        SCHEMA_FIELD,
        TABLE_FIELD,
        CommonSettings.SCHEMAS,
        CommonSettings.INCLUDE,
        CommonSettings.EXCLUDE);
  }

  @Override
  public List<Field> fields() {
    return TableStream.FIELDS;
  }

  @Override
  void run(Arguments arguments, StepHost host) {
    Source source = host.hasInput() ? incoming(arguments, host) : arguments.source();
    TableStream.End end;
    try (Batch batch = source.snapshot(1, host)) {
      end = TableStream.emitTables(batch, host);
    }
    // The source is let go first: the end marker starts a load, which may be into the same
    // database.
    TableStream.emitEnd(end, host);
  }

  private static Source incoming(Arguments arguments, StepHost host) {
    arguments.requireEmpty(
        "when the tables come from another step",
        CommonSettings.SCHEMAS,
        CommonSettings.INCLUDE,
        CommonSettings.EXCLUDE);
    Database database = arguments.sourceDatabase();
    return new Source(
        database,
        IncomingTables.select(
            host, arguments.text(SCHEMA_FIELD).strip(), arguments.required(TABLE_FIELD), database));
  }
}
