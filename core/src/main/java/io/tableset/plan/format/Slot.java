package io.tableset.plan.format;

import io.tableset.plan.PlannedTable;
import java.util.ArrayList;
import java.util.List;

/**
 * A stretch of one column of the picture: a table, the tables of a cycle, or a lane, which has no
 * table and lets a line pass on its way to a later level.
 */
final class Slot {
  /** The height that a table takes, with the space around its box. */
  static final int ROW = 34;

  /** The room above the tables of a cycle, for its caption. */
  static final int CYCLE_CAPTION = 20;

  private static final int CYCLE_FOOT = 10;
  private static final int LANE = 8;

  final int level;
  final List<PlannedTable> tables;

  /** The lines that end here, and come from the column before. */
  final List<Link> toParents = new ArrayList<>();

  /** The lines that start here, and go to the column after. */
  final List<Link> toChildren = new ArrayList<>();

  double top;

  Slot(int level, List<PlannedTable> tables) {
    this.level = level;
    this.tables = tables;
  }

  boolean isLane() {
    return tables.isEmpty();
  }

  boolean isCycle() {
    return tables.size() > 1;
  }

  int height() {
    return isLane() ? LANE : tables.size() * ROW + (isCycle() ? CYCLE_CAPTION + CYCLE_FOOT : 0);
  }

  /** Where lines meet the table with that index, or the lane. */
  Port port(int index) {
    return new Port(
        this, isLane() ? LANE / 2 : (isCycle() ? CYCLE_CAPTION : 0) + index * ROW + ROW / 2);
  }

  /** A height within a slot, which moves with it. */
  static final class Port {
    final Slot slot;
    final int offset;

    private Port(Slot slot, int offset) {
      this.slot = slot;
      this.offset = offset;
    }

    double y() {
      return slot.top + offset;
    }
  }

  /** The part of a line between two neighbouring columns. */
  static final class Link {
    final PlannedTable referenced;
    final Port left;
    final Port right;

    Link(PlannedTable referenced, Port left, Port right) {
      this.referenced = referenced;
      this.left = left;
      this.right = right;
    }

    /** How much lower its right end is than its left. */
    double drop() {
      return right.y() - left.y();
    }
  }
}
