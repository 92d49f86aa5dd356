package io.tableset.verify;

import java.util.Arrays;

/** The count and the summed hashes of some rows, for each of a fixed number of key classes. */
final class Buckets {
  static final int COUNT = 4096;

  private final long[] rows = new long[COUNT];
  private final long[] hashes = new long[COUNT];
  private final long[] bytes = new long[COUNT];

  static int of(long keyHash) {
    return (int) (keyHash & (COUNT - 1));
  }

  void add(int bucket, long rowHash, int size) {
    rows[bucket]++;
    hashes[bucket] += rowHash;
    bytes[bucket] += size;
  }

  void addAll(Buckets other) {
    for (int bucket = 0; bucket < COUNT; bucket++) {
      rows[bucket] += other.rows[bucket];
      hashes[bucket] += other.hashes[bucket];
      bytes[bucket] += other.bytes[bucket];
    }
  }

  boolean differs(Buckets other, int bucket) {
    return rows[bucket] != other.rows[bucket] || hashes[bucket] != other.hashes[bucket];
  }

  long bytes(int bucket) {
    return bytes[bucket];
  }

  long rows() {
    return Arrays.stream(rows).sum();
  }
}
