package io.tableset.dialect;

import static java.util.stream.Collectors.toList;

import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The tables that a catalog is reading, while their parts arrive from its several queries. */
public final class TableBuilders {
  /** Reads a row about one table. */
  @FunctionalInterface
  public interface Part {
    void read(TableName name, Table.Builder table, ResultSet row) throws SQLException;
  }

  private final Map<TableName, Table.Builder> builders = new TreeMap<>();

  public Table.Builder add(TableName name) {
    return builders.computeIfAbsent(name, Table::named);
  }

  public Optional<Table.Builder> find(TableName name) {
    return Optional.ofNullable(builders.get(name));
  }

  /** The name in a row's first two columns. */
  public static TableName nameIn(ResultSet row) throws SQLException {
    return new TableName(row.getString(1), row.getString(2));
  }

  /** Handles rows that start with a table's name, and passes over those about anything else. */
  public Session.Step<ResultSet> each(Part part) {
    return row -> {
      TableName name = nameIn(row);
      Table.Builder table = builders.get(name);
      if (table != null) {
        part.read(name, table, row);
      }
    };
  }

  public List<Table> build() {
    return builders.values().stream().map(Table.Builder::build).collect(toList());
  }
}
