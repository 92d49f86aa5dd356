package io.tableset.text;

import java.util.regex.Pattern;

/** Makes a name safe to show: it cannot break a line, steer a terminal or spoil an XML file. */
public final class Printable {
  /** Controls, lone surrogates, line separators, bidirectional overrides, and what XML forbids. */
  private static final Pattern UNPRINTABLE =
      Pattern.compile(
          "[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}\\x{FFFE}\\x{FFFF}]");

  private Printable() {}

  /** The text with each such character spelled as a Java escape. */
  public static String of(String text) {
    return UNPRINTABLE
        .matcher(text)
        .replaceAll(match -> String.format("\\\\u%04x", (int) match.group().charAt(0)));
  }

  /** About how many cells printable text takes in a fixed-width font. */
  public static int width(String text) {
    return text.codePoints().map(Printable::width).sum();
  }

  private static int width(int character) {
    if (Character.getType(character) == Character.NON_SPACING_MARK) {
      return 0;
    }
    boolean eastAsianOrEmoji =
        (character >= 0x2E80 && character <= 0xD7A3)
            || (character >= 0xFF01 && character <= 0xFF60)
            || character >= 0x1F300;
    return eastAsianOrEmoji ? 2 : 1;
  }
}
