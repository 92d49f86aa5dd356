package io.tableset.dialect;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.tableset.TablesetException;
import io.tableset.schema.TableName;
import java.util.Collection;
import java.util.List;

/** Reports everything that is in a run's way at once, so that one visit to the DBA does. */
public final class Obstacles {
  private static final int MOST_SHOWN = 200;

  private Obstacles() {}

  /** Throws unless the list is empty. */
  public static void requireNone(String headline, Collection<String> obstacles) {
    if (obstacles.isEmpty()) {
      return;
    }
    List<String> lines = obstacles.stream().distinct().collect(toList());
    String shown = lines.stream().limit(MOST_SHOWN).map(line -> "\n  " + line).collect(joining());
    throw new TablesetException(
        headline
            + ":"
            + shown
            + (lines.size() > MOST_SHOWN
                ? "\n  and " + (lines.size() - MOST_SHOWN) + " more"
                : ""));
  }

  /** The line for a trigger that would make the target differ from the source. */
  public static String trigger(String name, TableName table, String cure) {
    return "Trigger " + name + " on " + table + " would fire, and cannot be suppressed: " + cure;
  }
}
