package io.tableset.xml;

import io.tableset.batch.Operation;
import io.tableset.text.Counts;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Locale;

/** What a manifest says of the file that holds the rows of one operation. */
public final class DataFile {
  final Operation operation;
  final boolean compressed;
  final long xmlBytes;
  final String sha256;

  private final BatchName batch;
  private final long bytes;

  DataFile(BatchName batch, Operation operation, Element xml) {
    this.batch = batch;
    this.operation = operation;
    compressed = xml.flag("gzip");
    bytes = xml.number("bytes", 0, Limits.XML_BYTES);
    xmlBytes = xml.number("xmlBytes", 0, Limits.XML_BYTES);
    sha256 = xml.text("sha256");
  }

  /** "inserts", "updates" or "deletes": the word for them in file names and in the XML. */
  static String noun(Operation operation) {
    return operation.name().toLowerCase(Locale.ROOT) + "s";
  }

  static String name(BatchName batch, Operation operation, boolean compressed) {
    return batch.stem() + "." + noun(operation) + (compressed ? ".xml.gz" : ".xml");
  }

  public String name() {
    return name(batch, operation, compressed);
  }

  /** Its size as stored. */
  public long bytes() {
    return bytes;
  }

  void check(Path folder) throws IOException {
    Path file = folder.resolve(name());
    String subject = "its file of " + noun(operation);
    if (!Files.exists(file)) {
      throw new DamagedBatchException(batch, subject + " is missing");
    }
    long found = Files.size(file);
    if (found < bytes) {
      throw new DamagedBatchException(
          batch,
          subject + " is cut short, at " + Counts.of(found) + " of " + Counts.of(bytes, "byte"));
    }
    MessageDigest digest = Sha256.start();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
      if (found == bytes) {
        in.transferTo(OutputStream.nullOutputStream());
      }
    }
    if (found > bytes || !Sha256.finish(digest).equals(sha256)) {
      throw new DamagedBatchException(batch, subject + " was altered");
    }
  }
}
