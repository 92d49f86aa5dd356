package io.tableset.transport;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/** What the transports and the mailboxes do with files on this machine. */
public final class LocalFiles {
  private LocalFiles() {}

  public static Set<String> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).collect(toSet());
    }
  }

  /** Returns once the file's content, or the folder's entries, would survive a power cut. */
  public static void sync(Path path) throws IOException {
    boolean folder = Files.isDirectory(path);
    // Windows cannot open a folder.
    if (!folder || isPosix(path)) {
      try (FileChannel channel =
          FileChannel.open(path, folder ? StandardOpenOption.READ : StandardOpenOption.WRITE)) {
        channel.force(true);
      }
    }
  }

  /** Gives a finished file or folder its real name, at once and for good. */
  public static void publish(Path finished, Path name) throws IOException {
    sync(finished);
    Files.move(finished, name, StandardCopyOption.ATOMIC_MOVE);
    sync(requireNonNull(name.toAbsolutePath().getParent()));
  }

  /** Creates what is missing of the folder, open to its owner alone. */
  public static void createPrivateFolder(Path folder) throws IOException {
    if (isPosix(folder)) {
      Files.createDirectories(
          folder,
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
    } else {
      Files.createDirectories(folder);
    }
  }

  /** Returns whether the stream ended within the limit. */
  static boolean save(InputStream in, Path file, long mostBytes) throws IOException {
    try (OutputStream out = Files.newOutputStream(file)) {
      return IOUtils.copyLarge(in, out, 0, mostBytes, new byte[64 * 1024]) < mostBytes
          || in.read() < 0;
    }
  }

  private static boolean isPosix(Path path) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
