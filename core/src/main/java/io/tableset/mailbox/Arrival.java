package io.tableset.mailbox;

import io.tableset.TablesetException;
import io.tableset.batch.BatchLabel;
import io.tableset.xml.BatchName;
import io.tableset.xml.DamagedBatchException;
import io.tableset.xml.Manifest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A batch whose manifest is in an inbox, in whatever state it got there. */
final class Arrival {
  final BatchName name;

  /** Null, like the source, if the manifest cannot be read. */
  final @Nullable BatchLabel label;

  final @Nullable String source;

  private final Path folder;
  private @Nullable TablesetException fault;
  private boolean checked;

  Arrival(Path folder, BatchName name) throws IOException {
    this.folder = folder;
    this.name = name;
    Manifest manifest = null;
    try {
      manifest = manifest();
    } catch (TablesetException e) {
      fault = e;
    }
    // Not the whole manifest: a long backlog would hold as many copies of the schema.
    label = manifest == null ? null : manifest.label();
    source = manifest == null ? null : manifest.origin().identity();
  }

  Manifest manifest() throws IOException {
    return Manifest.read(folder, name);
  }

  /** Why it cannot be applied, if its files give a reason. */
  Optional<TablesetException> fault() throws IOException {
    if (fault == null && !checked) {
      checked = true;
      try {
        manifest().checkFiles(folder);
      } catch (DamagedBatchException e) {
        fault = e;
      }
    }
    return Optional.ofNullable(fault);
  }
}
