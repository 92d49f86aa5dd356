package io.tableset.transport;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Set;

/** A folder of this machine, or a mounted share. */
final class FolderTransport implements Transport {
  private final Path folder;

  FolderTransport(Path folder, boolean create) throws IOException {
    this.folder = folder;
    if (!Files.isDirectory(folder)) {
      if (!create) {
        throw new IOException(Location.NO_FOLDER);
      }
      Files.createDirectories(folder);
    }
  }

  @Override
  public Set<String> list() throws IOException {
    return LocalFiles.list(folder);
  }

  @Override
  public void upload(Path file) throws IOException {
    Path partial = folder.resolve(file.getFileName() + PARTIAL);
    // From a stream, so that the copy gets the folder's usual permissions and not the original's.
    try (InputStream in = Files.newInputStream(file)) {
      Files.copy(in, partial, StandardCopyOption.REPLACE_EXISTING);
    }
    LocalFiles.publish(partial, folder.resolve(file.getFileName()));
  }

  @Override
  public boolean download(String name, Path file, long mostBytes) throws IOException {
    try (InputStream in = Files.newInputStream(folder.resolve(name))) {
      LocalFiles.save(in, file, mostBytes);
      return true;
    } catch (NoSuchFileException e) {
      return false;
    }
  }

  @Override
  public void delete(String name) throws IOException {
    Files.deleteIfExists(folder.resolve(name));
  }

  @Override
  public void close() {}
}
