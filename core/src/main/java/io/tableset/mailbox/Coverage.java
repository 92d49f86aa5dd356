package io.tableset.mailbox;

import io.tableset.batch.BatchLabel;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides when a batch is of no more use to a target. Both sides must agree on that. */
final class Coverage {
  private Coverage() {}

  static boolean isCovered(BatchLabel batch, @Nullable BatchLabel applied) {
    if (applied == null || follows(batch, applied)) {
      return false;
    }
    // Numbers say nothing across captures, and each new capture begins with a full batch.
    boolean fromEarlierCapture =
        batch.follower().equals(applied.follower())
            && !Objects.equals(batch.captureId(), applied.captureId())
            && batch.takenAt().isBefore(applied.takenAt());
    return batch.isCoveredBy(applied) || fromEarlierCapture;
  }

  static boolean follows(BatchLabel batch, @Nullable BatchLabel applied) {
    return applied != null && applied.id().equals(batch.predecessorId());
  }
}
