package io.tableset.stage;

import static java.util.stream.Collectors.toList;

import io.tableset.plan.Plan;
import io.tableset.plan.PlannedTable;
import io.tableset.schema.TableName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The step that puts out the partition, a row for each table. */
public final class TableSetPartition extends StepStage {
  public static final String ID = "TablesetPartition";
  public static final String NAME = "Table set partition";
  public static final String DESCRIPTION =
      "Lists tables by foreign-key level, from a connection or from incoming child and parent fields.";

  static final Setting ORDER =
      Setting.choice(
          "order",
          "Order",
          "Load order has parents first, delete order children first.",
          "load",
          "delete");
  static final Setting CHILD_FIELD =
      Setting.of(
          "child_field",
          Setting.Type.FIELD,
          "Child field",
          "With incoming rows, in place of a connection: the field that names a table.");
  static final Setting PARENT_FIELD =
      Setting.of(
          "parent_field",
          Setting.Type.FIELD,
          "Parent field",
          "With incoming rows: the field that names a table it refers to, or is null.");

  private static final List<Field> FIELDS =
      List.of(
          Field.text("schema", "The table's schema. Null for names from incoming rows."),
          Field.text("table", "The table's name."),
          Field.integer(
              "level", "From 1. A table refers only to lower levels and to its own cycle."),
          Field.integer("position", "From 1, in the chosen order."),
          Field.integer(
              "cycle", "The number of the cycle that it shares with other tables, or null."),
          Field.text(
              "parents", "The other tables that it refers to, separated by commas, or null."));

  TableSetPartition() {
    super(
        ID,
        NAME,
        DESCRIPTION,
        CommonSettings.SOURCE,
        CommonSettings.SCHEMAS,
        CommonSettings.INCLUDE,
        CommonSettings.EXCLUDE,
        ORDER,
        CHILD_FIELD,
        PARENT_FIELD);
  }

  @Override
  public List<Field> fields() {
    return FIELDS;
  }

  @Override
  void run(Arguments arguments, StepHost host) {
    boolean parentsFirst = arguments.text(ORDER).equals("load");
    Plan plan = host.hasInput() ? planIncoming(arguments, host) : planConnection(arguments);
    long position = 0;
    for (PlannedTable table : parentsFirst ? plan.loadOrder() : plan.deleteOrder()) {
      host.checkNotStopped();
      Integer cycle = table.cycle();
      host.emit(
          nullIfEmpty(table.name().schema()),
          table.name().name(),
          (long) table.level(),
          ++position,
          cycle == null ? null : Long.valueOf(cycle),
          nullIfEmpty(
              NameList.format(table.parents().stream().map(plan::label).collect(toList()))));
    }
  }

  private static Plan planConnection(Arguments arguments) {
    arguments.requireEmpty("without incoming rows", CHILD_FIELD, PARENT_FIELD);
    return arguments.source().plan();
  }

  private static Plan planIncoming(Arguments arguments, StepHost host) {
    List<String> fields =
        List.of(arguments.required(CHILD_FIELD), arguments.required(PARENT_FIELD));
    arguments.requireEmpty(
        "on incoming rows",
        CommonSettings.SOURCE,
        CommonSettings.SCHEMAS,
        CommonSettings.INCLUDE,
        CommonSettings.EXCLUDE);
    Map<TableName, Set<TableName>> parentsByTable = new HashMap<>();
    host.readAllRows(
        fields,
        row -> {
          Set<TableName> parents =
              parentsByTable.computeIfAbsent(
                  IncomingTables.name(null, row.get(0), fields.get(0)), table -> new HashSet<>());
          String parentName = row.get(1);
          if (parentName != null && !parentName.isEmpty()) {
            TableName parent = new TableName("", parentName);
            parents.add(parent);
            parentsByTable.putIfAbsent(parent, new HashSet<>());
          }
        });
    return Plan.of(parentsByTable);
  }

  private static @Nullable String nullIfEmpty(String text) {
    return text.isEmpty() ? null : text;
  }
}
