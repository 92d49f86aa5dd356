package io.tableset.dialect;

import static java.util.stream.Collectors.toList;

import io.tableset.TablesetException;
import io.tableset.batch.RowLabel;
import io.tableset.schema.ForeignKey;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** Proves a foreign key for many rows at once, which is much cheaper than a check for each row. */
public final class KeyProof {
  private final Session session;
  private final Function<TableName, String> relation;
  private final String lock;

  /**
   * @param relation the SQL for just those rows of a table that its keys are about
   * @param lock a clause that reads the latest rows and keeps them from going, if no other lock
   *     does
   */
  public KeyProof(Session session, Function<TableName, String> relation, String lock) {
    this.session = session;
    this.relation = relation;
    this.lock = lock;
  }

  /** For tables that nobody else writes to. */
  public KeyProof(Session session) {
    this(session, session::quote, "");
  }

  /** Throws, naming one such row, if any row of the table lacks one of its parents. */
  public void requireParents(Table table) {
    table.foreignKeys().forEach(key -> requireParents(table, key));
  }

  public void requireParents(Table table, ForeignKey key) {
    requireParents(table, key, relation.apply(table.name()), table.keyColumns());
  }

  /**
   * The same for just the rows that referred to values now in a table with the parent's columns.
   */
  public void requireNoOrphans(Table table, ForeignKey key, TableName formerParents) {
    List<String> shown =
        Stream.concat(table.keyColumns().stream(), key.columns().stream())
            .distinct()
            .map(session::quote)
            .collect(toList());
    String rows =
        String.format(
            "(SELECT %s FROM %s g %s %s o ON %s %s)",
            Sql.each(shown, "o.%s"),
            session.quote(formerParents),
            session.dialect().joinInOrder(),
            relation.apply(table.name()),
            Sql.allEqual(session, "o", key.columns(), "g", key.parentColumns()),
            lock);
    requireParents(table, key, rows, table.keyColumns());
  }

  /**
   * The same for some of the table's rows, which have the key's columns and those that name them.
   */
  public void requireParents(Table table, ForeignKey key, String rows, List<String> naming) {
    String orphaned =
        String.format(
            " c WHERE %s AND NOT EXISTS (SELECT 1 FROM %s p WHERE %s %s)",
            Sql.noneNull(session, "c", key.columns()),
            relation.apply(key.parent()),
            Sql.allEqual(session, "p", key.parentColumns(), "c", key.columns()),
            lock);
    // A lookup that locks is dear, so each value gets just one. And there is no row limit, with
    // which
    // planners expect an early hit, and choose a plan that is slow to find none.
    String values =
        lock.isEmpty()
            ? rows
            : "(SELECT DISTINCT " + session.quote(key.columns()) + " FROM " + rows + " d)";
    if (!session.strings("SELECT COUNT(*) FROM " + values + orphaned).get(0).equals("0")) {
      throw orphan(session, table, key, rows + orphaned, naming);
    }
  }

  /** The failure that names the first of these rows, which lack their parent or are about to. */
  public static TablesetException orphan(
      Session session, Table table, ForeignKey key, String rows, List<String> naming) {
    List<String> shown =
        Stream.concat(naming.stream(), key.columns().stream()).distinct().collect(toList());
    Map<String, String> orphan = session.firstRow(shown, rows);
    return new TablesetException(
        String.format(
            "Table %s, %s: %s has no parent in %s, as foreign key %s demands.",
            table.name(),
            RowLabel.ofKey(naming, orphan::get),
            RowLabel.ofValues(key.columns(), orphan::get),
            key.parent(),
            key.name()));
  }
}
