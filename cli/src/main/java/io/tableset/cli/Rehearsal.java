package io.tableset.cli;

import io.tableset.cli.console.Console;
import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.Pattern;

/**
 * Loads the classes that a real run needs, so that {@code tableset-prepare} can archive them. It
 * runs the demo in the current folder, and connects to no server.
 */
public final class Rehearsal {
  /** The demo reaches neither the servers' drivers nor their dialects. */
  private static final Pattern WORTH_LOADING =
      Pattern.compile("(io/tableset|org/postgresql|org/mariadb|org/snakeyaml)/[\\w/$]+\\.class");

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    for (String path :
        List.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))) {
      try (JarFile jar = new JarFile(path)) {
        for (JarEntry entry : Collections.list(jar.entries())) {
          if (WORTH_LOADING.matcher(entry.getName()).matches()) {
            load(entry.getName().replace(".class", "").replace('/', '.'));
          }
        }
      }
    }
    System.exit(new Invocation(Console.ofProcess(), Map.of()).run("demo"));
  }

  private static void load(String name) {
    try {
      Class.forName(name, false, Rehearsal.class.getClassLoader());
    } catch (ClassNotFoundException | LinkageError e) {
      // Drivers have classes for libraries that are optional, such as OSGi. No run loads those.
    }
  }
}
