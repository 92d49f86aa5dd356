package io.tableset.assembly;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command-line zip, as a user unpacks it. */
class CommandLineZipIT {
  @TempDir Path folder;

  @Test
  void runsTheDemoOutsideTheCheckout() throws Exception {
    Path zip = Path.of(System.getProperty("tableset.cliZip"));
    run("unzip", "-q", zip.toString());

    String output =
        run(
            folder
                .resolve(zip.getFileName().toString().replace(".zip", "/bin/tableset"))
                .toString(),
            "demo");

    assertThat(output).contains("The target equals the source");
    assertThat(folder.resolve("tableset-demo/kettle/initial.kjb")).exists();
  }

  private String run(String... command) throws Exception {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}
