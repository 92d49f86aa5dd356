package io.tableset.mailbox;

import io.tableset.batch.BatchLabel;
import io.tableset.batch.Origin;
import io.tableset.schema.Table;
import java.util.List;
import java.util.Optional;

/** The target's record of what it has applied. It alone decides what is still to do. */
@FunctionalInterface
public interface Ledger {
  /** The last batch that the target has applied from that source to those tables. */
  Optional<BatchLabel> lastApplied(Origin origin, List<Table> tables);
}
