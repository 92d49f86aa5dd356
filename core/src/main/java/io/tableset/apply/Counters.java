package io.tableset.apply;

import io.tableset.dialect.Session;
import io.tableset.mapping.ColumnMapping;
import io.tableset.mapping.TableMapping;
import io.tableset.schema.Counter;

/** Keeps a target's sequences and identities ahead of the rows. */
final class Counters {
  private Counters() {}

  /** Also to where the source's are, so that no number is given out that the source has used up. */
  static void advance(Session session, TableMapping mapping) {
    for (ColumnMapping column : mapping.columns()) {
      Counter sourceCounter = column.source().counter();
      if (column.target().counter() != null) {
        session
            .writing()
            .advanceCounter(
                mapping.target(),
                column.target(),
                sourceCounter == null ? 1 : sourceCounter.next());
      }
    }
  }
}
