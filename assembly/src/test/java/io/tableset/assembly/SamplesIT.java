package io.tableset.assembly;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples run as they are, from wherever they are copied to. */
@NeedsPdi
class SamplesIT {
  @TempDir Path folder;

  @Test
  void theInitialMigrationRunsAndRunsAgain() throws Exception {
    Path sample = folder.resolve("my sample");
    Pdi.copy(Path.of("../samples/initial-migration"), sample);
    Files.deleteIfExists(sample.resolve("library-copy.mv.db"));
    Pdi pdi = new Pdi(folder);
    assertThat(pdi.run(sample.resolve("initial.kjb")).succeeded())
        .contains("Rows loaded: 14. Tables loaded: 5.", "The target equals the source");
    assertThat(sample.resolve("library-copy.mv.db")).exists();
    assertThat(pdi.run(sample.resolve("initial.ktr")).succeeded())
        .contains("Tables kept from an earlier run: 5.");
  }

  @Test
  void theContinuousExchangeLoadsAndThenCarriesChanges() throws Exception {
    Path sample = folder.resolve("my sample");
    Path original = Path.of("../samples/continuous-exchange");
    Files.createDirectory(sample);
    for (Path file : Pdi.files(original)) {
      if (file.toString().matches(".*\\.(kjb|ktr|sql)")) {
        Files.copy(file, sample.resolve(file.getFileName()));
      }
    }
    Pdi pdi = new Pdi(folder);
    assertThat(pdi.run(sample.resolve("continuous.kjb")).succeeded())
        .contains("Batch 1: loaded", "The target equals the source");
    assertThat(pdi.run(sample.resolve("continuous.kjb")).succeeded())
        .contains("Batch 2: applied 5 changes to 3 tables.", "The target equals the source");
  }
}
