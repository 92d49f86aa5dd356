package io.tableset.assembly;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads what jars hold. */
final class Jars {
  private Jars() {}

  /** The class-file version of each class, by its entry's name. */
  static Map<String, Integer> classVersions(Path jar) throws IOException {
    Map<String, Integer> versions = new TreeMap<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (entry.getName().endsWith(".class")) {
          try (InputStream in = zip.getInputStream(entry)) {
            versions.put(entry.getName(), (int) ByteBuffer.wrap(in.readNBytes(8)).getShort(6));
          }
        }
      }
    }
    return versions;
  }

  static List<String> classNames(Path jar) throws IOException {
    return classVersions(jar).keySet().stream()
        .map(entry -> entry.replaceFirst("\\.class$", "").replace('/', '.'))
        .collect(toList());
  }

  static List<Path> under(Path folder) throws IOException {
    return Pdi.files(folder).stream()
        .filter(file -> file.toString().endsWith(".jar"))
        .collect(toList());
  }
}
