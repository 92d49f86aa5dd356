package io.tableset.mailbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tableset.TablesetException;
import io.tableset.transport.LocalFiles;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;

/** The folder of an outbox or inbox, which the runs on one machine take turns at. */
final class LocalFolder {
  final Path path;

  private final String role;

  LocalFolder(Path path, String role) {
    this.path = path.toAbsolutePath();
    this.role = role;
  }

  /** The same folder under the user's state directory for the same key. */
  static Path byDefault(String role, String key) {
    Path state =
        Optional.ofNullable(System.getenv("XDG_STATE_HOME"))
            .map(Path::of)
            .filter(Path::isAbsolute)
            .orElseGet(() -> Path.of(System.getProperty("user.home"), ".local", "state"));
    return state
        .resolve("tableset")
        .resolve(role + "-" + UUID.nameUUIDFromBytes(key.getBytes(UTF_8)));
  }

  /** Does one step that reads or changes the folder. */
  <T> T step(Work<T> work) {
    return locked("step.lock", work);
  }

  /** Does several steps with no other cycle between them. */
  <T> T cycle(Supplier<T> steps) {
    return locked("cycle.lock", steps::get);
  }

  private <T> T locked(String lockName, Work<T> work) {
    try {
      LocalFiles.createPrivateFolder(path);
      Path file = path.toRealPath().resolve(lockName);
      // A file lock belongs to the whole process. Its threads queue on an interned string, because
      // Kettle may load this class once for each plugin, and a static field would not be shared.
      Object inThisProcess = ("tableset " + file).intern();
      synchronized (inThisProcess) {
        try (FileChannel channel =
            FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
          channel.lock();
          return work.run();
        }
      }
    } catch (IOException e) {
      throw new TablesetException("Cannot use the " + role + " " + path + " (" + e + ").", e);
    }
  }

  interface Work<T> {
    T run() throws IOException;
  }
}
