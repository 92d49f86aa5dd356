package io.tableset.dialect;

import static java.util.stream.Collectors.toList;

import io.tableset.batch.Operation;
import io.tableset.schema.Column;
import io.tableset.schema.ColumnType;
import io.tableset.schema.Kind;
import io.tableset.schema.OwnTables;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A captured table and its two auxiliary tables. Triggers write to whichever is active, and a swap
 * seals that one. Each auxiliary row has:
 *
 * <ul>
 *   <li>{@code operatype}: 1 insert, 2 update, 3 delete;
 *   <li>{@code k1} and on: the row's key, or all its columns if the table has none;
 *   <li>{@code o1} and on: the key before, in an update that changed it;
 *   <li>{@code stamp}: NULL, until an extraction sees the row and writes its cut here.
 * </ul>
 */
public final class Watch {
  public static final int INSERT = 1;
  public static final int UPDATE = 2;
  public static final int DELETE = 3;

  private final String home;
  private final int id;
  private final Table table;

  /** The home is the schema that holds the capture's own objects. */
  public Watch(String home, int id, Table table) {
    this.home = home;
    this.id = id;
    this.table = table;
  }

  /** The watch whose "keys" are the ids of tables that must be sent whole. */
  public static Watch ofWholeTables(String home) {
    Column id =
        new Column("id", ColumnType.sized(Kind.INTEGER, Integer.SIZE), false, null, null, false);
    return new Watch(
        home, 0, Table.named(new TableName(home, OwnTables.WATCHES)).column(id).build());
  }

  public static List<TableName> auxiliaryTables(String home, int id) {
    return List.of(
        new TableName(home, "tableset_" + id + "_a"), new TableName(home, "tableset_" + id + "_b"));
  }

  /** The counter whose parity says which auxiliary table is active: the first, until one swap. */
  public static TableName swaps(String home) {
    return new TableName(home, OwnTables.SWAPS);
  }

  public String home() {
    return home;
  }

  public int id() {
    return id;
  }

  public Table table() {
    return table;
  }

  public boolean isKeyed() {
    return !table.keyColumns().isEmpty();
  }

  public List<TableName> auxiliaryTables() {
    return auxiliaryTables(home, id);
  }

  /** Where a trigger says that it could not record a change. */
  public TableName wholeTables() {
    return auxiliaryTables(home, 0).get(0);
  }

  /** The name of one of its triggers. */
  public String name(String suffix) {
    return "tableset_" + id + "_" + suffix;
  }

  /** The table's columns that the auxiliary tables hold. */
  public List<Column> recorded() {
    return Operation.DELETE.columns(table);
  }

  public List<String> keys() {
    return numbered("k", recorded().size());
  }

  public List<String> oldKeys() {
    return numbered("o", isKeyed() ? recorded().size() : 0);
  }

  private static List<String> numbered(String prefix, int count) {
    return IntStream.rangeClosed(1, count).mapToObj(i -> prefix + i).collect(toList());
  }

  /**
   * A piece of SQL for each of {@link #keys()} and {@link #oldKeys()}, from its name and its
   * column.
   */
  public List<String> forAuxiliaryColumns(BiFunction<String, Column, String> sql) {
    List<String> names = Stream.concat(keys().stream(), oldKeys().stream()).collect(toList());
    return IntStream.range(0, names.size())
        .mapToObj(i -> sql.apply(names.get(i), recorded().get(i % recorded().size())))
        .collect(toList());
  }
}
