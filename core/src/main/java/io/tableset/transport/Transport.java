package io.tableset.transport;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;

/** A connection to one location, for one thread. Names are plain file names in its folder. */
public interface Transport extends AutoCloseable {
  /** Ends the name of a file that is still being uploaded, or whose upload was broken off. */
  String PARTIAL = ".part";

  Set<String> list() throws IOException;

  /** Stores the file under its own name, which appears only once all of it is there. */
  void upload(Path file) throws IOException;

  /** Copies at most that many bytes into the local file. Returns false if there is no such name. */
  boolean download(String name, Path file, long mostBytes) throws IOException;

  /** Does nothing if there is no such name. */
  void delete(String name) throws IOException;

  @Override
  void close() throws IOException;
}
