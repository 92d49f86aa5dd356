package io.tableset.dialect;

import io.tableset.schema.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A trigger: one of ours as it should be, or any as the catalog shows it. */
public final class Trigger {
  private final TableName table;
  private final String name;
  private final List<String> statements;

  public Trigger(TableName table, String name, List<String> statements) {
    this.table = table;
    this.name = name;
    this.statements = List.copyOf(statements);
  }

  /** The id of the watch that a trigger of this name belongs to, unless it is the user's. */
  public static Optional<Integer> watchOf(String name) {
    Matcher ours = Pattern.compile("tableset_(\\d{1,9})_\\w+").matcher(name);
    return ours.matches() ? Optional.of(Integer.valueOf(ours.group(1))) : Optional.empty();
  }

  public TableName table() {
    return table;
  }

  public String name() {
    return name;
  }

  /** What creates it. Empty for one that was read from the catalog. */
  public List<String> statements() {
    return statements;
  }

  /** The standard's DROP, for makes on which a trigger's name belongs to its schema. */
  public String drop(Session session) {
    return "DROP TRIGGER IF EXISTS " + session.quote(new TableName(table.schema(), name));
  }

  /**
   * On a make that cannot suppress triggers: what to say if this is the user's, on one of the
   * tables.
   */
  public Optional<String> obstacleTo(Set<TableName> written) {
    return written.contains(table) && watchOf(name).isEmpty()
        ? Optional.of(Obstacles.trigger(name, table, "drop it for the run, or exclude the table."))
        : Optional.empty();
  }

  /** From a catalog row of schema, table and trigger name. */
  public static Trigger read(ResultSet row) throws SQLException {
    return new Trigger(TableBuilders.nameIn(row), row.getString(3), List.of());
  }

  @Override
  public String toString() {
    return name + " on " + table;
  }
}
