package io.tableset.plan.format;

import static java.util.Objects.requireNonNull;

import io.tableset.plan.Plan;
import io.tableset.plan.PlannedTable;
import io.tableset.plan.format.Slot.Link;
import io.tableset.plan.format.Slot.Port;
import io.tableset.schema.TableName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Decides how high each table stands in its level's column. All lines to one table share a lane
 * through the columns that they pass, so a table that half the schema refers to adds one line to a
 * column, not fifty.
 *
 * <p>The plan has already broken the cycles and chosen the layers, which is most of what a general
 * layout library would bring into the plugin. What is left is the barycentre heuristic.
 */
final class Layout {
  private static final int MOST_SWEEPS = 24;

  /** Very deep schemas can have a million lanes, and get fewer sweeps. */
  private static final int MOST_SLOT_MOVES = 2_000_000;

  private final List<List<Slot>> columns = new ArrayList<>();
  private final Map<TableName, Port> ports = new HashMap<>();
  private final double height;

  Layout(Plan plan) {
    plan.levels().forEach(level -> columns.add(new ArrayList<>()));
    for (List<PlannedTable> group : plan.groups()) {
      Slot slot = addSlot(group.get(0).level(), group);
      for (int i = 0; i < group.size(); i++) {
        ports.put(group.get(i).name(), slot.port(i));
      }
    }
    linkLevels(plan);
    if (!columns.isEmpty()) {
      arrange();
    }
    height = columns.stream().mapToDouble(Layout::bottom).max().orElse(0);
  }

  /** One for each level, from top to bottom. The highest slot of all has its top at 0. */
  List<List<Slot>> columns() {
    return columns;
  }

  Port port(TableName table) {
    return requireNonNull(ports.get(table));
  }

  double height() {
    return height;
  }

  private static double bottom(List<Slot> column) {
    return column.stream().mapToDouble(slot -> slot.top + slot.height()).max().orElse(0);
  }

  private Slot addSlot(int level, List<PlannedTable> tables) {
    Slot slot = new Slot(level, tables);
    columns.get(level - 1).add(slot);
    return slot;
  }

  private void linkLevels(Plan plan) {
    Map<TableName, List<PlannedTable>> children = new HashMap<>();
    for (PlannedTable child : plan.loadOrder()) {
      for (TableName parent : child.parents()) {
        children.computeIfAbsent(parent, name -> new ArrayList<>()).add(child);
      }
    }
    for (PlannedTable parent : plan.loadOrder()) {
      Port reached = port(parent.name());
      for (PlannedTable child : children.getOrDefault(parent.name(), List.of())) {
        while (reached.slot.level < child.level() - 1) {
          Port lane = addSlot(reached.slot.level + 1, List.of()).port(0);
          link(parent, reached, lane);
          reached = lane;
        }
        if (child.level() > parent.level()) {
          link(parent, reached, port(child.name()));
        }
      }
    }
  }

  private static void link(PlannedTable referenced, Port left, Port right) {
    Link link = new Link(referenced, left, right);
    left.slot.toChildren.add(link);
    right.slot.toParents.add(link);
  }

  private void arrange() {
    List<Slot> first = columns.get(0);
    List<Slot> unlinked = new ArrayList<>(first);
    unlinked.removeIf(slot -> !slot.toChildren.isEmpty());
    first.removeIf(slot -> slot.toChildren.isEmpty());

    columns.forEach(Layout::separate);
    int slots = Math.max(1, columns.stream().mapToInt(List::size).sum());
    int sweeps = Math.max(1, Math.min(MOST_SWEEPS, MOST_SLOT_MOVES / slots));
    for (int sweep = 0; sweep < sweeps; sweep++) {
      // Following one side at a time untangles; following both then evens out the bends.
      double otherSide = sweep < sweeps * 2 / 3 ? 0 : 1;
      for (int i = 1; i < columns.size(); i++) {
        pull(columns.get(i), 1, otherSide);
      }
      for (int i = columns.size() - 2; i >= 0; i--) {
        pull(columns.get(i), otherSide, 1);
      }
    }
    closeGaps();

    double free = bottom(first);
    for (Slot slot : unlinked) {
      slot.top = free;
      free += slot.height();
      first.add(slot);
    }
  }

  /** Parts of a schema that share no key drift apart. This takes out every empty strip. */
  private void closeGaps() {
    List<Slot> slots = new ArrayList<>();
    columns.forEach(slots::addAll);
    slots.sort(Comparator.comparingDouble(slot -> slot.top));
    double lift = slots.isEmpty() ? 0 : slots.get(0).top;
    double filled = 0;
    for (Slot slot : slots) {
      lift = Math.max(lift, slot.top - filled);
      slot.top -= lift;
      filled = Math.max(filled, slot.top + slot.height());
    }
  }

  /** Moves each slot to the mean height of its neighbours, each side counting with its weight. */
  private static void pull(List<Slot> column, double parentWeight, double childWeight) {
    for (Slot slot : column) {
      double weight = parentWeight * slot.toParents.size() + childWeight * slot.toChildren.size();
      if (weight > 0) {
        slot.top +=
            (childWeight * drop(slot.toChildren) - parentWeight * drop(slot.toParents)) / weight;
      }
    }
    column.sort(Comparator.comparingDouble(slot -> slot.top + slot.height() / 2.0));
    separate(column);
  }

  private static double drop(List<Link> links) {
    return links.stream().mapToDouble(Link::drop).sum();
  }

  /** Removes overlaps with the least movement, keeping the order (pool adjacent violators). */
  private static void separate(List<Slot> column) {
    Deque<Pile> piles = new ArrayDeque<>();
    for (Slot slot : column) {
      Pile pile = new Pile(slot);
      while (!piles.isEmpty() && piles.getLast().top + piles.getLast().height > pile.top) {
        pile = piles.removeLast().absorb(pile);
      }
      piles.add(pile);
    }
    int next = 0;
    for (Pile pile : piles) {
      double top = pile.top;
      for (Slot slot : column.subList(next, next + pile.slots)) {
        slot.top = top;
        top += slot.height();
      }
      next += pile.slots;
    }
  }

  /** Slots that touch, and so move as one. */
  private static final class Pile {
    private double top;
    private int height;
    private int slots = 1;

    Pile(Slot slot) {
      top = slot.top;
      height = slot.height();
    }

    Pile absorb(Pile below) {
      top = (top * slots + (below.top - height) * below.slots) / (slots + below.slots);
      height += below.height;
      slots += below.slots;
      return this;
    }
  }
}
