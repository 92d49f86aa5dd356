package io.tableset.schema;

import org.jspecify.annotations.Nullable;

/** The sequence, identity or auto-increment that numbers a column. */
public final class Counter {
  private final @Nullable String sequence;
  private final long next;

  public Counter(@Nullable String sequence, long next) {
    this.sequence = sequence;
    this.next = next;
  }

  /** The sequence's name, as SQL of its own make; null where the counter is part of the table. */
  public @Nullable String sequence() {
    return sequence;
  }

  /** The value that it would hand out next, or 1 if the account may not see that. */
  public long next() {
    return next;
  }
}
