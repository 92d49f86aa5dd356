package io.tableset.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Runs a script as a process, one at a time, in a scratch folder and the C locale. */
final class Launcher implements AutoCloseable {
  final Map<String, String> environment = new HashMap<>();
  Path script = Path.of("target/tableset/bin/tableset").toAbsolutePath();

  private final Path folder;
  private final List<Process> started = new ArrayList<>();

  Launcher(Path folder) {
    this.folder = folder;
    environment.put("JAVA_HOME", System.getProperty("java.home"));
    environment.put("LC_ALL", "C");
    environment.put("XDG_STATE_HOME", folder.resolve("state").toString());
  }

  Outcome run(String... arguments) throws Exception {
    return finish(start(arguments));
  }

  Process start(String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(script.toString()));
    command.addAll(List.of(arguments));
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile());
    builder.environment().keySet().retainAll(Set.of("PATH"));
    builder.environment().putAll(environment);
    Process process = builder.start();
    started.add(process);
    return process;
  }

  Outcome finish(Process process) throws Exception {
    return new Outcome(process.waitFor(), read("out"), messages());
  }

  void awaitMessage(Process process, String text) throws Exception {
    await(process, "err", text);
  }

  void awaitResult(Process process, String text) throws Exception {
    await(process, "out", text);
  }

  private void await(Process process, String stream, String text) throws Exception {
    while (process.isAlive() && !read(stream).contains(text)) {
      Thread.sleep(10);
    }
    assertThat(read(stream)).as(messages()).contains(text);
  }

  String messages() throws IOException {
    return read("err");
  }

  private String read(String stream) throws IOException {
    return new String(Files.readAllBytes(folder.resolve(stream)), UTF_8);
  }

  /** A test that fails must not leave a repeating command behind. */
  @Override
  public void close() {
    started.forEach(Process::destroyForcibly);
  }
}
