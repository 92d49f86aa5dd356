package io.tableset.plan.format;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.plan.Plan;
import io.tableset.plan.PlannedTable;
import io.tableset.plan.Schemas;
import io.tableset.plan.format.Slot.Link;
import io.tableset.plan.format.Slot.Port;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** What makes the picture true and readable. */
class LayoutTest {
  @Property(tries = 100)
  void nothingOverlapsOrLeavesThePicture(
      @ForAll @IntRange(max = 100) int tables, @ForAll long seed) {
    Layout layout = new Layout(Schemas.random(tables, seed));

    for (List<Slot> column : layout.columns()) {
      double free = 0;
      for (Slot slot : column) {
        assertThat(slot.top).isGreaterThan(free - 0.001);
        free = slot.top + slot.height();
      }
      assertThat(free).isLessThanOrEqualTo(layout.height());
    }
  }

  @Property(tries = 100)
  void theLinesFromATableLeadToItsParentsAndNowhereElse(
      @ForAll @IntRange(max = 100) int tables, @ForAll long seed) {
    Plan plan = Schemas.random(tables, seed);
    Layout layout = new Layout(plan);

    for (PlannedTable table : plan.loadOrder()) {
      Port port = layout.port(table.name());
      assertThat(
              port.slot.toParents.stream().filter(link -> link.right == port).map(LayoutTest::end))
          .containsExactlyInAnyOrderElementsOf(
              table.parents().stream()
                  .map(layout::port)
                  .filter(parent -> parent.slot != port.slot)
                  .collect(toList()));
    }
  }

  @Example
  void childrenStandInTheOrderOfTheirParents() {
    Layout layout = new Layout(Schemas.plan("a", "b", "c", "x c", "y b", "z a"));

    assertThat(layout.columns().get(1))
        .extracting(slot -> slot.tables.get(0).name().name())
        .containsExactly("z", "y", "x");
  }

  @Example
  void linesToOneTableShareALane() {
    Layout layout = new Layout(Schemas.plan("hub", "a hub", "x a hub", "y a hub", "z a hub"));

    assertThat(layout.columns().get(1)).filteredOn(Slot::isLane).hasSize(1);
  }

  private static Port end(Link link) {
    return link.left.slot.isLane() ? end(link.left.slot.toParents.get(0)) : link.left;
  }
}
