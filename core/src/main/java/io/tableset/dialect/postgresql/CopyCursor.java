package io.tableset.dialect.postgresql;

import io.tableset.batch.RowCursor;
import io.tableset.batch.Rows;
import io.tableset.dialect.Session;
import java.sql.SQLException;
import java.sql.Savepoint;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyOut;

/** The result of a query, through COPY, whose text format is all but the batch's own. */
final class CopyCursor implements RowCursor {
  private final Session session;
  private final Savepoint before;
  private final CopyOut copy;
  private final Rows rows = new Rows();

  CopyCursor(Session session, String query) {
    this.session = session;
    before = session.savepoint();
    copy =
        session.call(
            connection ->
                connection
                    .unwrap(PGConnection.class)
                    .getCopyAPI()
                    .copyOut("COPY (" + query + ") TO STDOUT"));
  }

  @Override
  public @Nullable Rows next() {
    rows.clear();
    try {
      while (copy.isActive() && !rows.isFull()) {
        byte[] line = copy.readFromCopy();
        if (line != null) {
          rows.addRow(line, 0, unescapeControls(line));
        }
      }
    } catch (SQLException e) {
      throw session.failure(e);
    }
    return rows.count() == 0 ? null : rows;
  }

  /**
   * COPY also escapes backspace, form feed and vertical tab, which other loaders would read as
   * letters. Rewrites the line in place, and returns its length without the line feed.
   */
  private static int unescapeControls(byte[] line) {
    int end = line.length - 1;
    int kept = 0;
    while (kept < end && line[kept] != '\\') {
      kept++;
    }
    for (int at = kept; at < end; ) {
      byte b = line[at++];
      if (b == '\\') {
        b = line[at++];
        if (b == 'b' || b == 'f' || b == 'v') {
          b = (byte) (b == 'b' ? '\b' : b == 'f' ? '\f' : 0x0b);
        } else {
          line[kept++] = '\\';
        }
      }
      line[kept++] = b;
    }
    return kept;
  }

  /** Cancels what is left, and keeps the transaction, with its snapshot, fit for another pass. */
  @Override
  public void close() {
    if (copy.isActive()) {
      try {
        session.call(connection -> connection.unwrap(PGConnection.class)).cancelQuery();
        while (copy.isActive()) {
          copy.readFromCopy();
        }
      } catch (SQLException cancelled) {
        session.rollbackTo(before);
      }
    }
    session.release(before);
  }
}
