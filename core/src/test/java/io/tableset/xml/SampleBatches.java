package io.tableset.xml;

import io.tableset.batch.Batch;
import io.tableset.batch.BatchLabel;
import io.tableset.batch.Operation;
import io.tableset.batch.Origin;
import io.tableset.batch.Rows;
import io.tableset.batch.StoredBatch;
import io.tableset.schema.Column;
import io.tableset.schema.ColumnDefault;
import io.tableset.schema.ColumnType;
import io.tableset.schema.Counter;
import io.tableset.schema.ForeignKey;
import io.tableset.schema.Index;
import io.tableset.schema.Kind;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Batches made in memory, over a schema that uses everything a definition can hold. */
public final class SampleBatches {
  public static final Origin ORIGIN =
      new Origin("MariaDB", "shop", "00000000-0000-4000-8000-00000000000a");
  public static final Instant START = Instant.parse("2025-03-30T02:30:00.123456Z");

  static final List<String> AWKWARD =
      Arrays.asList(
          null,
          "",
          " leading and trailing ",
          "a\0b",
          "\1\013\177",
          "\r\n\t",
          "]]><&\"'",
          "\\N",
          "\\x00\\",
          "\u00eb\u20ac\ud83d\ude00",
          "\ufffe\uffff\u0085\u2028");

  static final Table NOTE =
      Table.named(new TableName("shop", "../no\"te<\1\n\\"))
          .column(
              new Column(
                  "id",
                  ColumnType.sized(Kind.INTEGER, 33).declaredAs("int(10) unsigned"),
                  false,
                  null,
                  new Counter(null, 12),
                  false))
          .column(
              new Column(
                  " te\txt ",
                  ColumnType.of(Kind.TEXT),
                  true,
                  ColumnDefault.constant(Kind.TEXT, "it's"),
                  null,
                  false))
          .index(new Index("PRIMARY", Index.Role.PRIMARY, List.of("id"), Set.of()))
          .comment("one\r\ntwo")
          .addEstimatedRows(7)
          .build();

  static final Table SALE =
      Table.named(new TableName("shop", "sale"))
          .column(new Column("note", ColumnType.sized(Kind.INTEGER, 33), true, null, null, false))
          .column(
              new Column(
                  "total",
                  ColumnType.decimal(5, -2),
                  false,
                  ColumnDefault.constant(Kind.DECIMAL, "100"),
                  null,
                  false))
          .column(
              new Column(
                  "at",
                  ColumnType.temporal(Kind.INSTANT, 3),
                  true,
                  ColumnDefault.clock(Kind.INSTANT, true, "now()"),
                  null,
                  false))
          .column(
              new Column(
                  "day",
                  ColumnType.of(Kind.DATE),
                  true,
                  ColumnDefault.clock(Kind.DATE, false, "curdate()"),
                  null,
                  false))
          .column(
              new Column(
                  "mood",
                  ColumnType.enumeration(List.of("a'b", ""))
                      .adjusting()
                      .declaredAs("enum('a''b','')"),
                  true,
                  ColumnDefault.expression("f(1)"),
                  null,
                  true))
          .index(new Index("by_day", Index.Role.PLAIN, List.of("day", "at"), Set.of("at")))
          .foreignKey(
              new ForeignKey(
                  "of_note",
                  List.of("note"),
                  NOTE.name(),
                  List.of("id"),
                  ForeignKey.Action.CASCADE,
                  ForeignKey.Action.SET_NULL,
                  ForeignKey.Timing.DEFERRED))
          .parent(new TableName("other", "partition parent"))
          .particular("check positive")
          .build();

  private SampleBatches() {}

  /** The same label for the same numbers. A predecessor of 0 makes it full. */
  public static BatchLabel label(long number, long predecessor) {
    return new BatchLabel(
        id(number),
        number,
        predecessor == 0 ? null : id(predecessor),
        predecessor,
        "follower",
        id(0),
        number,
        START.plusSeconds(number));
  }

  private static String id(long number) {
    return new UUID(0, number).toString();
  }

  public static Batch batch(long number, long predecessor) {
    return batch(ORIGIN, label(number, predecessor));
  }

  public static Batch batch(Origin origin, BatchLabel label) {
    try (StoredBatch.Builder rows = new StoredBatch.Builder()) {
      for (int i = 0; i < AWKWARD.size(); i++) {
        add(rows, NOTE, Operation.INSERT, String.valueOf(i), AWKWARD.get(i));
      }
      add(rows, SALE, Operation.INSERT, "1", "1200", "2025-03-30 02:30:00.5", null, "a'b");
      if (!label.isFull()) {
        add(rows, NOTE, Operation.UPDATE, "20", "kept key", null);
        add(rows, NOTE, Operation.UPDATE, "22", "new key", "21");
        add(rows, NOTE, Operation.DELETE, "23");
      }
      return rows.build(
          origin,
          label,
          List.of(NOTE, SALE),
          label.isFull() ? Set.of(NOTE.name(), SALE.name()) : Set.of(SALE.name()));
    }
  }

  static void add(StoredBatch.Builder batch, Table table, Operation operation, String... values) {
    Rows row = new Rows();
    Arrays.asList(values).forEach(row::addText);
    batch.add(table.name(), operation, row.bytes(), 0, row.length());
  }
}
