package io.tableset.xml;

import io.tableset.TablesetException;
import io.tableset.text.Printable;

/** Content that the format does not allow. Whoever opened the file adds which one it is. */
final class Malformed extends TablesetException {
  private static final long serialVersionUID = 1L;

  Malformed(String reason) {
    super(reason);
  }

  static void unless(boolean condition, String reason) {
    if (!condition) {
      throw new Malformed(reason);
    }
  }

  /** The file is as its sender made it, so asking for it again would not help. */
  static TablesetException refusal(String fileName, Exception cause) {
    return new TablesetException(
        "File "
            + fileName
            + " is refused: "
            + Printable.of(String.valueOf(cause.getMessage()))
            + ".",
        cause);
  }
}
