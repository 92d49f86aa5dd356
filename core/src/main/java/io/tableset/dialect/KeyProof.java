package io.tableset.dialect;

import static java.util.stream.Collectors.toList;

import io.tableset.TablesetException;
import io.tableset.batch.RowLabel;
import io.tableset.schema.ForeignKey;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Proves a foreign key for all rows at once, which is much cheaper than a check for each row. */
public final class KeyProof {
  private final Session session;
  private final Function<TableName, String> relation;
  private final String parentLock;

  /**
   * @param relation the SQL for just those rows of a table that its keys are about
   * @param parentLock a clause that keeps the parents found from going, if no other lock does
   */
  public KeyProof(Session session, Function<TableName, String> relation, String parentLock) {
    this.session = session;
    this.relation = relation;
    this.parentLock = parentLock;
  }

  /** For tables that nobody else writes to. */
  public KeyProof(Session session) {
    this(session, session::quote, "");
  }

  /** Throws, naming one such row, if any row of the table lacks one of its parents. */
  public void requireParents(Table table) {
    table.foreignKeys().forEach(key -> requireParents(table, key));
  }

  private void requireParents(Table table, ForeignKey key) {
    List<String> shown =
        Stream.concat(table.keyColumns().stream(), key.columns().stream())
            .distinct()
            .collect(toList());
    // No row limit: with one, planners expect an early hit and choose a plan that is slow to find
    // none.
    String orphans =
        String.format(
            "FROM %s c WHERE %s AND NOT EXISTS (SELECT 1 FROM %s p WHERE %s %s)",
            relation.apply(table.name()),
            Sql.noneNull(session, "c", key.columns()),
            relation.apply(key.parent()),
            Sql.allEqual(session, "p", key.parentColumns(), "c", key.columns()),
            parentLock);
    if (session.strings("SELECT COUNT(*) " + orphans).get(0).equals("0")) {
      return;
    }
    Map<String, String> values = new HashMap<>();
    session.forEachRow(
        Sql.firstRowOf("SELECT " + session.quote(shown) + " " + orphans),
        row -> {
          for (int i = 0; i < shown.size(); i++) {
            values.put(shown.get(i), row.getString(i + 1));
          }
        });
    throw new TablesetException(
        String.format(
            "Table %s, %s: %s has no parent in %s, as foreign key %s demands.",
            table.name(),
            RowLabel.ofKey(table.keyColumns(), values::get),
            RowLabel.ofValues(key.columns(), values::get),
            key.parent(),
            key.name()));
  }
}
