package io.tableset.plan;

import static io.tableset.plan.Schemas.plan;
import static io.tableset.plan.Schemas.table;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The partition of known schemas. */
class PlanTest {
  /**
   * The paper's Table 2, cell for cell as printed: columns A to T (there is no O), then the row's
   * table. Some cells look misplaced by the tables' names (truckinfo refers to except_c_o), but
   * none is moved here: as they stand they give the stated result, and the rows of Table 3. That
   * table omits station, which the text puts in A2.
   */
  private static final String[] TABLE_2 = {
    "0100000000000000000 user1",
    "0000000000000000000 vip",
    "0000000000000000000 incomeshare",
    "1000100000000000000 relationship_7",
    "0000000000000000000 role",
    "1000000001011000000 ordersheet",
    "0000100100000000000 relationship_5",
    "0000000000000000000 rightsmanage",
    "0000000001000000000 truckinfo",
    "0000000000000000000 except_c_o",
    "0000000000000000000 exceptstate",
    "0000000000100000000 con_ordsheet",
    "0000000000000000000 goodssort",
    "0000000000000010000 distance",
    "0000000000000001100 station",
    "0000000000000000000 goods_l_stat",
    "0000000000000000000 truck_stat",
    "0000000000000000000 range",
    "0000000000000000000 gl_distance"
  };

  @Test
  void thePapersMatrixGivesThePapersSubsets() {
    String[] lines = new String[TABLE_2.length];
    for (int row = 0; row < lines.length; row++) {
      lines[row] = TABLE_2[row].split(" ")[1];
      for (int column = 0; column < lines.length; column++) {
        if (TABLE_2[row].charAt(column) == '1') {
          lines[row] += " " + TABLE_2[column].split(" ")[1];
        }
      }
    }

    List<List<PlannedTable>> levels = plan(lines).levels();

    assertThat(levels).hasSize(3);
    assertThat(names(levels.get(0)))
        .containsExactlyInAnyOrder(
            "vip",
            "incomeshare",
            "role",
            "rightsmanage",
            "except_c_o",
            "exceptstate",
            "goodssort",
            "goods_l_stat",
            "truck_stat",
            "range",
            "gl_distance");
    assertThat(names(levels.get(1)))
        .containsExactlyInAnyOrder(
            "user1", "relationship_5", "truckinfo", "con_ordsheet", "station");
    assertThat(names(levels.get(2)))
        .containsExactlyInAnyOrder("relationship_7", "ordersheet", "distance");
  }

  @Test
  void aSelfReferenceIsNoCycleAndRaisesNoLevel() {
    PlannedTable employee = plan("employee employee").loadOrder().get(0);

    assertThat(employee.level()).isEqualTo(1);
    assertThat(employee.cycle()).isNull();
    assertThat(employee.refersToItself()).isTrue();
    assertThat(employee.parents()).isEmpty();
  }

  @Test
  void aParentOutsideThePlanHasNoBearing() {
    assertThat(plan("orders customer").levels()).hasSize(1);
  }

  @Test
  void labelsNameTheSchemaOnlyIfThereAreSeveral() {
    TableName other = new TableName("other", "a");

    assertThat(plan("a").label(table("a"))).isEqualTo("a");
    assertThat(Plan.of(Map.of(table("a"), Set.of(), other, Set.of())).label(other))
        .isEqualTo("other.a");
  }

  @Test
  void aChainOfTenThousandTablesHasAsManyLevels() {
    Plan plan =
        plan(
            IntStream.range(0, 10_000)
                .mapToObj(i -> "t" + i + " t" + (i - 1))
                .toArray(String[]::new));

    assertThat(plan.levels()).hasSize(10_000);
    assertThat(names(plan.loadOrder())).startsWith("t0", "t1", "t2").endsWith("t9999");
  }

  @Test
  void aRingOfTenThousandTablesIsOneCycle() {
    Plan plan =
        plan(
            IntStream.range(0, 10_000)
                .mapToObj(i -> "t" + i + " t" + (i + 1) % 10_000)
                .toArray(String[]::new));

    assertThat(plan.groups()).hasSize(1);
    assertThat(plan.groups().get(0)).hasSize(10_000);
  }

  private static List<String> names(List<PlannedTable> tables) {
    return tables.stream().map(table -> table.name().name()).collect(toList());
  }
}
