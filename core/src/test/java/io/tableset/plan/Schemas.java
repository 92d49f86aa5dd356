package io.tableset.plan;

import static java.util.stream.Collectors.toSet;

import io.tableset.schema.TableName;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Plans for tests, made without a database. */
public final class Schemas {
  private Schemas() {}

  public static TableName table(String name) {
    return new TableName("app", name);
  }

  /** Each line is a table's name and then its parents', with spaces between. */
  public static Plan plan(String... lines) {
    Map<TableName, Set<TableName>> parents = new HashMap<>();
    for (String line : lines) {
      String[] names = line.split(" ");
      parents.put(table(names[0]), Stream.of(names).skip(1).map(Schemas::table).collect(toSet()));
    }
    return Plan.of(parents);
  }

  /** Up to three parents each, mostly among the first tables, and now and then a cycle. */
  public static Plan random(int tables, long seed) {
    Random random = new Random(seed);
    Map<TableName, Set<TableName>> parents = new HashMap<>();
    for (int i = 0; i < tables; i++) {
      TableName child = table("table_" + i);
      parents.put(child, new HashSet<>());
      for (int keys = random.nextInt(4); keys > 0; keys--) {
        TableName parent = table("table_" + (int) ((i + 1) * Math.pow(random.nextDouble(), 1.5)));
        parents.get(child).add(parent);
        if (random.nextInt(50) == 0) {
          parents.get(parent).add(child);
        }
      }
    }
    return Plan.of(parents);
  }
}
