package io.tableset.snapshot;

import static java.util.stream.Collectors.toList;

import io.tableset.TablesetException;
import io.tableset.dialect.Catalog;
import io.tableset.dialect.Session;
import io.tableset.schema.Names;
import io.tableset.schema.OwnTables;
import io.tableset.schema.Selection;
import io.tableset.schema.Table;
import java.util.List;

/** Finds the tables that a selection means. */
public final class SourceTables {
  private SourceTables() {}

  /** The selected tables, without Tableset's own. It is an error if there are none. */
  public static List<Table> read(Session session, Selection selection) {
    Catalog catalog = session.catalog();
    String role = session.database().role();
    List<String> schemas = schemas(catalog, selection, role);
    List<Table> tables =
        selection.choose(
            catalog.tables(schemas).stream()
                .filter(table -> !OwnTables.contains(table.name()))
                .collect(toList()));
    if (tables.isEmpty()) {
      throw new TablesetException(
          "No table is selected in schema "
              + String.join(", ", schemas)
              + " of the "
              + role
              + " database: check the URL, the schema, the patterns and the account's rights.");
    }
    return tables;
  }

  private static List<String> schemas(Catalog catalog, Selection selection, String role) {
    if (selection.schemas().isEmpty()) {
      String own = catalog.ownSchema();
      if (own == null) {
        throw new TablesetException(
            "The "
                + role
                + " connection has no schema of its own: name one, or a database in its URL.");
      }
      return List.of(own);
    }
    Names<String> present = new Names<>(catalog.schemas(), name -> name);
    return selection.schemas().stream()
        .map(
            wanted ->
                present
                    .find(wanted)
                    .orElseThrow(
                        () ->
                            new TablesetException(
                                "The "
                                    + role
                                    + " database has no schema "
                                    + wanted
                                    + " that this account can see.")))
        .distinct()
        .collect(toList());
  }
}
