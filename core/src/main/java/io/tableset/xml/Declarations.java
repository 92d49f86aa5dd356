package io.tableset.xml;

import java.util.regex.Pattern;

/**
 * Decides whether a type's declaration, which goes into DDL as it is, declares a type and no more.
 */
final class Declarations {
  /**
   * A backslash escapes on some makes only. Where none stands before a quote, other than as the
   * second of a pair, a string ends at the same place on all of them.
   */
  private static final String STRING = "(?:U&)?'(?:[^'\\\\]++|''|\\\\[^'])*+'";

  private static final String LABELS = "(?:enum|set)\\(" + STRING + "(?:, ?" + STRING + ")*+\\)";
  private static final String SHAPE = "geometry\\([a-z]+(?: (?:z|m|zm))?(?:, ?\\d{1,9})?\\)";

  /** The names left out are shorthands for a key or a sequence, or begin a clause. */
  private static final String NAME =
      "(?!(?:(?:small|big)?serial\\d?|identity|as|check|default|references|unique)\\b)[a-z][a-z0-9_]*+|\"char\"";

  private static final String SIZE = "\\(\\d{1,10}(?:, ?-?\\d{1,10})?\\)";
  private static final String WORD =
      " (?:varying|precision|large object|with(?:out)? time zone|unsigned|zerofill|array"
          + "|(?:to )?(?:year|month|day|hour|minute|second))";

  private static final Pattern TYPE =
      Pattern.compile(
          String.format(
              "(?:%s|%s|%s)(?:%s|%s|\\[\\]){0,8}(?: COLLATE [a-z0-9_]++)?",
              LABELS, SHAPE, NAME, SIZE, WORD),
          Pattern.CASE_INSENSITIVE);

  private Declarations() {}

  static boolean isSafe(String declaration) {
    return TYPE.matcher(declaration).matches();
  }
}
