package io.tableset.stage;

import io.tableset.TablesetException;
import io.tableset.dialect.Database;
import io.tableset.dialect.Session;
import io.tableset.schema.Selection;
import io.tableset.schema.TableName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the names of tables from a step's incoming rows. */
final class IncomingTables {
  private IncomingTables() {}

  /** The table that a row names. The field is for the error message. */
  static TableName name(@Nullable String schema, @Nullable String table, String tableField) {
    if (table == null || table.isEmpty()) {
      throw new TablesetException(
          "An incoming row names no table in its field \"" + tableField + "\".");
    }
    return new TableName(Objects.toString(schema, ""), table);
  }

  /**
   * All incoming tables. One that comes without a schema is in the connection's own.
   *
   * @param schemaField empty if the rows have none
   */
  static Selection select(StepHost host, String schemaField, String tableField, Database database) {
    List<TableName> tables = new ArrayList<>();
    host.readAllRows(
        schemaField.isEmpty() ? List.of(tableField) : List.of(tableField, schemaField),
        row -> tables.add(name(row.size() > 1 ? row.get(1) : null, row.get(0), tableField)));
    if (tables.isEmpty()) {
      throw new TablesetException(
          "No table came in from the step before, so there is nothing to read.");
    }
    if (tables.stream().anyMatch(table -> table.schema().isEmpty())) {
      String own = ownSchema(database);
      tables.replaceAll(
          table -> table.schema().isEmpty() ? new TableName(own, table.name()) : table);
    }
    return Selection.of(tables);
  }

  private static String ownSchema(Database database) {
    try (Session session = database.open()) {
      String own = session.catalog().ownSchema();
      if (own == null) {
        throw new TablesetException(
            "An incoming table has no schema, and the source connection has none of its own.");
      }
      return own;
    }
  }
}
