package io.tableset.xml;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.tableset.batch.Rows;
import java.io.IOException;
import java.io.OutputStream;

/**
 * Writes XML as bytes. Values are UTF-8 already, so a StAX writer would only convert them twice.
 */
final class XmlOutput {
  private static final int LONGEST_ESCAPE = "&quot;".length();
  private static final boolean[] IS_PLAIN = new boolean[256];

  static {
    for (int c = ' '; c < 0x7f; c++) {
      IS_PLAIN[c] = "<>&\"".indexOf(c) < 0;
    }
  }

  private final OutputStream out;
  private final byte[] buffer = new byte[64 * 1024];
  private int length;
  private long flushed;

  XmlOutput(OutputStream out) throws IOException {
    this.out = out;
    markup("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  }

  void markup(String ascii) throws IOException {
    markup(ascii.getBytes(US_ASCII));
  }

  void markup(byte[] ascii) throws IOException {
    reserve(ascii.length);
    for (byte b : ascii) {
      buffer[length++] = b;
    }
  }

  void attribute(String name, String value) throws IOException {
    Rows escaped = new Rows();
    escaped.addText(value);
    markup(" " + name + "=\"");
    text(escaped.bytes(), 0, escaped.length());
    markup("\"");
  }

  /** Writes a value that is escaped as in {@link Rows}. {@link ValueDecoder} is the inverse. */
  void text(byte[] value, int start, int end) throws IOException {
    for (int at = start; at < end; ) {
      reserve(LONGEST_ESCAPE);
      int plain = at;
      int stop = Math.min(end, at + buffer.length - length);
      while (plain < stop && IS_PLAIN[value[plain] & 0xff]) {
        plain++;
      }
      int size = plain > at ? plain - at : allowedSequence(value, at, end);
      if (size > 0) {
        System.arraycopy(value, at, buffer, length, size);
        length += size;
        at += size;
      } else {
        markup(escape(value[at++] & 0xff));
      }
    }
  }

  private static String escape(int b) {
    switch (b) {
      case '<':
        return "&lt;";
      case '>':
        return "&gt;";
      case '&':
        return "&amp;";
      case '"':
        return "&quot;";
      default:
        return "\\x" + Character.forDigit(b >> 4, 16) + Character.forDigit(b & 15, 16);
    }
  }

  /** The length of the multi-byte character here, or 0 if there is none that XML 1.0 allows. */
  private static int allowedSequence(byte[] value, int at, int end) {
    int lead = value[at] & 0xff;
    int size = lead < 0xc2 || lead > 0xf4 ? 0 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (size == 0 || at + size > end) {
      return 0;
    }
    int character = lead & (0x7f >> size);
    for (int i = 1; i < size; i++) {
      if ((value[at + i] & 0xc0) != 0x80) {
        return 0;
      }
      character = character << 6 | (value[at + i] & 0x3f);
    }
    boolean allowed =
        size == 4
            ? character >= 0x10000 && character <= Character.MAX_CODE_POINT
            : size == 2
                || (character >= 0x800
                    && character < 0xfffe
                    && !Character.isSurrogate((char) character));
    return allowed ? size : 0;
  }

  private void reserve(int bytes) throws IOException {
    if (length + bytes > buffer.length) {
      flush();
    }
  }

  /** Hands on what is buffered, and returns how many bytes were written in all. */
  long flush() throws IOException {
    out.write(buffer, 0, length);
    flushed += length;
    length = 0;
    return flushed;
  }
}
