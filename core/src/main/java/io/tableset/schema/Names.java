package io.tableset.schema;

import static java.util.stream.Collectors.joining;

import io.tableset.TablesetException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Finds a name among those that a catalog has. */
public final class Names<T> {
  private final Function<T, String> nameOf;
  private final Map<String, List<T>> byFoldedName = new HashMap<>();

  public Names(Collection<T> candidates, Function<T, String> nameOf) {
    this.nameOf = nameOf;
    for (T candidate : candidates) {
      byFoldedName
          .computeIfAbsent(fold(nameOf.apply(candidate)), key -> new ArrayList<>())
          .add(candidate);
    }
  }

  /** The form in which names that differ only in letter case are equal. */
  public static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  /** The candidate with exactly this name, else the only one that differs just in letter case. */
  public Optional<T> find(String name) {
    List<T> alike = byFoldedName.getOrDefault(fold(name), List.of());
    Optional<T> exact = alike.stream().filter(one -> nameOf.apply(one).equals(name)).findFirst();
    if (exact.isEmpty() && alike.size() > 1) {
      throw new TablesetException(
          "The name "
              + name
              + " could mean "
              + alike.stream().map(nameOf).collect(joining(" or "))
              + ", which differ only in letter case.");
    }
    return exact.or(() -> alike.stream().findFirst());
  }
}
