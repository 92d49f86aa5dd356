package io.tableset.dialect.mariadb;

import io.tableset.batch.RowCursor;
import io.tableset.batch.Rows;
import io.tableset.dialect.BatchInsert;
import io.tableset.dialect.DatabaseException;
import io.tableset.dialect.Session;
import io.tableset.schema.Column;
import io.tableset.schema.ColumnType;
import io.tableset.schema.Kind;
import io.tableset.schema.TableName;
import java.io.InputStream;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Inserts with LOAD DATA LOCAL from a stream, or with plain batches where that is switched off. */
final class LoadData {
  /** "Not allowed", from older and from newer servers. */
  private static final Set<Integer> SWITCHED_OFF = Set.of(1148, 4166);

  /** A remark on statement-based replication, which says nothing about the rows. */
  private static final int UNSAFE_FOR_BINLOG = 1592;

  private final Session session;
  private boolean switchedOff;

  LoadData(Session session) {
    this.session = session;
  }

  long insert(TableName table, List<Column> columns, RowCursor cursor) {
    if (!switchedOff) {
      try {
        return load(table, columns, cursor);
      } catch (DatabaseException e) {
        // The server says so before it asks for a row.
        switchedOff = SWITCHED_OFF.contains(e.vendorCode());
        if (!switchedOff) {
          throw e;
        }
      }
    }
    return BatchInsert.run(
        session,
        table,
        columns,
        "",
        column -> MariadbTypes.needsNumber(column.type()) ? "CAST(? AS UNSIGNED)" : "?",
        cursor);
  }

  private long load(TableName table, List<Column> columns, RowCursor cursor) {
    StringJoiner fields = new StringJoiner(", ", "(", ")");
    StringJoiner conversions = new StringJoiner(", ", " SET ", "").setEmptyValue("");
    for (int i = 0; i < columns.size(); i++) {
      ColumnType type = columns.get(i).type();
      String name = session.quote(columns.get(i).name());
      if (type.kind() == Kind.BINARY || MariadbTypes.needsNumber(type)) {
        fields.add("@v" + i);
        conversions.add(
            name
                + (type.kind() == Kind.BINARY
                    ? " = UNHEX(SUBSTRING(@v" + i + ", 3))"
                    : " = CAST(@v" + i + " AS UNSIGNED)"));
      } else {
        fields.add(name);
      }
    }
    String sql =
        "LOAD DATA LOCAL INFILE 'tableset-rows' INTO TABLE "
            + session.quote(table)
            + " CHARACTER SET utf8mb4 "
            + fields
            + conversions;
    RowStream stream = new RowStream(cursor);
    return session.call(
        connection -> {
          try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.unwrap(org.mariadb.jdbc.Statement.class).setLocalInfileInputStream(stream);
            long count = statement.executeLargeUpdate(sql);
            stream.rethrowFailure();
            requireNoWarning(statement);
            return count;
          }
        });
  }

  /** LOCAL turns every error into a warning, and stores what it can or skips the row. */
  private static void requireNoWarning(Statement statement) throws SQLException {
    for (SQLWarning warning = statement.getWarnings();
        warning != null;
        warning = warning.getNextWarning()) {
      if (warning.getErrorCode() != UNSAFE_FOR_BINLOG) {
        throw new SQLException(warning.getMessage(), "22000", warning.getErrorCode());
      }
    }
  }

  /**
   * A failure of the rows' source ends the stream, since the driver cannot recover from one inside
   * it.
   */
  private static final class RowStream extends InputStream {
    private final RowCursor cursor;
    private @Nullable Rows rows = new Rows();
    private int position;
    private @Nullable Throwable failure;

    RowStream(RowCursor cursor) {
      this.cursor = cursor;
    }

    @Override
    public int read() {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int most) {
      try {
        while (rows != null && position == rows.length()) {
          rows = cursor.next();
          position = 0;
        }
      } catch (RuntimeException | Error e) {
        failure = e;
        rows = null;
      }
      if (rows == null) {
        return -1;
      }
      int count = Math.min(most, rows.length() - position);
      System.arraycopy(rows.bytes(), position, into, offset, count);
      position += count;
      return count;
    }

    void rethrowFailure() {
      if (failure instanceof Error) {
        throw (Error) failure;
      }
      if (failure != null) {
        throw (RuntimeException) failure;
      }
    }
  }
}
