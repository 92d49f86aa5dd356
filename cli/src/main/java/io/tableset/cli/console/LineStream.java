package io.tableset.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.function.Consumer;

/** Hands on whole lines, so that a password is never split between two messages. */
final class LineStream extends OutputStream {
  private final ByteArrayOutputStream line = new ByteArrayOutputStream();
  private final Consumer<String> onLine;

  LineStream(Consumer<String> onLine) {
    this.onLine = onLine;
  }

  @Override
  public void write(int oneByte) {
    if (oneByte == '\n') {
      onLine.accept(line.toString(UTF_8));
      line.reset();
    } else {
      line.write(oneByte);
    }
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    for (int i = offset; i < offset + length; i++) {
      write(bytes[i]);
    }
  }
}
