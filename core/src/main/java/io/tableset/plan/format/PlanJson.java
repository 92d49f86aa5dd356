package io.tableset.plan.format;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import io.tableset.plan.Plan;
import io.tableset.plan.PlannedTable;

/** A plan as one JSON object. Its tables refer to each other by their {@code table} field. */
final class PlanJson {
  private PlanJson() {}

  static String render(Plan plan) {
    JsonArray tables = new JsonArray();
    plan.loadOrder().forEach(table -> tables.add(describe(plan, table)));
    JsonObject root = new JsonObject();
    root.addProperty("levels", plan.levels().size());
    root.add("tables", tables);
    return new GsonBuilder()
            .setPrettyPrinting()
            .serializeNulls()
            .disableHtmlEscaping()
            .create()
            .toJson(root)
        + "\n";
  }

  private static JsonObject describe(Plan plan, PlannedTable table) {
    JsonArray parents = new JsonArray();
    table.parents().forEach(parent -> parents.add(plan.label(parent)));
    JsonObject entry = new JsonObject();
    entry.addProperty("table", plan.label(table.name()));
    entry.addProperty("schema", table.name().schema());
    entry.addProperty("name", table.name().name());
    entry.addProperty("level", table.level());
    entry.addProperty("cycle", table.cycle());
    entry.add("parents", parents);
    entry.addProperty("refersToItself", table.refersToItself());
    return entry;
  }
}
