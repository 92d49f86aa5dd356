package io.tableset.xml;

import java.io.IOException;
import java.io.InputStream;

/** Holds a data file to the size that its manifest gives, and its parser to bounded memory. */
final class MeteredInput extends InputStream {
  private final InputStream in;
  private final long declaredBytes;
  private long count;
  private long countAtProgress;

  MeteredInput(InputStream in, long declaredBytes) {
    this.in = in;
    this.declaredBytes = declaredBytes;
  }

  /** Says that what was read so far is used up. A parser keeps a name or a comment whole. */
  void markProgress() {
    countAtProgress = count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int start, int length) throws IOException {
    int size = in.read(buffer, start, length);
    count += Math.max(0, size);
    Malformed.unless(count <= declaredBytes, "it is larger than its manifest says");
    Malformed.unless(
        count - countAtProgress <= Limits.MARKUP_BYTES, "it has too much markup between values");
    return size;
  }
}
