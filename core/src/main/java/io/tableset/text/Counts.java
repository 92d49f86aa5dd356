package io.tableset.text;

import java.util.Locale;

/** Numbers of things, spelled the same in every locale. */
public final class Counts {
  private Counts() {}

  /** "1,250". */
  public static String of(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** "1 row" or "1,250 rows". */
  public static String of(long count, String noun) {
    return of(count) + " " + noun + (count == 1 ? "" : "s");
  }
}
