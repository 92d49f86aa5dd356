package io.tableset.cli;

import static io.tableset.cli.Outcome.tableset;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.testing.Databases;
import io.tableset.testing.Make;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Options from {@code --config}. */
class ConfigFileTest {
  @RegisterExtension final Databases databases = new Databases();
  private Path file;
  private Map<String, String> environment;

  @BeforeEach
  void createDatabases(@TempDir Path folder) {
    file = folder.resolve("tableset.yaml");
    environment =
        Map.of(
            "SHOP", Shop.fill(databases.create(Make.H2)).url(),
            "CENTRE", databases.create(Make.H2).url(),
            "ODD", "$1\\${SHOP}");
  }

  @Test
  void oneFileServesSeveralCommands() throws IOException {
    String yaml =
        "source: ${SHOP}\ntarget: ${CENTRE}\njobs: 1\nformat: csv\nexclude: [größe, 'o*']\n";

    run(yaml, "plan").assertResult().isEqualTo("table,level,cycle\ncustomer,1,\n");
    run(yaml, "copy").assertResult().endsWith("Copied 2 rows into 1 table.\n");
    run(yaml, "verify").assertResult().endsWith("2 rows in 1 table.\n");
  }

  @Test
  void theCommandLineWinsAndReplacesAWholeList() throws IOException {
    run(
            "source: ${SHOP}\nformat: json\ninclude: [customer, größe]\n",
            "plan",
            "--format=csv",
            "--include=orders")
        .assertResult()
        .isEqualTo("table,level,cycle\norders,1,\n");
  }

  @Test
  void aCommandsOwnSectionWinsAndConcernsNoOther() throws IOException {
    run("plan: {format: CSV}\nformat: json\nsource: ${SHOP}\ncopy: {include: orders}\n", "plan")
        .assertResult()
        .isEqualTo(Shop.PLAN_CSV);
  }

  @Test
  void aVariableThatTheCommandDoesNotUseNeedNotBeSet() throws IOException {
    run("source: ${SHOP}\ntarget: ${UNSET}\nformat: csv\n", "plan")
        .assertResult()
        .isEqualTo(Shop.PLAN_CSV);
  }

  @Test
  void aVariablesValueIsTakenAsItIs() throws IOException {
    run("source: ${SHOP}\ninclude: ${ODD}$${X}\n", "plan")
        .assertError(1)
        .endsWith("pattern $1\\${SHOP}${X}.");
  }

  @Test
  void byteOrderMarkAndCrlf() throws IOException {
    run("\ufeffsource: ${SHOP}\r\nformat: csv\r\n", "plan").assertResult().isEqualTo(Shop.PLAN_CSV);
  }

  @Test
  void verboseCanStandInTheFileAndTheFileBeforeTheCommand() throws IOException {
    Files.writeString(file, "source: ${SHOP}\ninclude: nothing\nverbose: true\n");

    assertThat(tableset(environment, "--config", file.toString(), "plan").err)
        .contains("at io.tableset.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "jobs: 1~target_schema: x | line 2: unknown key target_schema (the nearest is target-schema).",
        "plan:~  fromat: csv | line 2: unknown key fromat (the nearest is format).",
        "jobs: 1~jobs: 2 | line 2: key jobs is given twice.",
        "source: | line 1: key source needs a value.",
        "source: [a, b] | line 1: key source takes one value, not a list.",
        "source: ${UNSET} | line 1: the environment variable UNSET is not set.",
        "~~jobs: many | line 3: invalid value for option '--jobs': 'many' is not an int.",
        "jobs: 1~exclude: *_log | line 2: this is not valid YAML",
        "source: 'jdbc:h2:mem:a;PASSWORD=Tiger-42 | line 1: this is not valid YAML",
        "source:jdbc:h2:mem:a;PASSWORD=Tiger-42 | line 1: expected 'key: value'",
        "jdbc:h2:mem:a;PASSWORD=Tiger-42: x | line 1: expected 'key: value'",
        "source: ${PASSWORD:-Tiger-42} | line 1: only a variable's name",
        "password: Tiger-42 | line 1: unknown key password",
        "jobs: jdbc:h2:mem:a;PASSWORD=Tiger-42 | line 1: invalid value for option '--jobs'",
      })
  void aMistakeIsNamedWithItsLineAndNoPassword(String lines, String problem) throws IOException {
    run(lines.replace('~', '\n'), "copy")
        .assertError(2)
        .startsWith(file + ", " + problem)
        .doesNotContain("Tiger");
  }

  @Test
  void aFileThatCannotBeRead() throws IOException {
    tableset("plan", "--config", file.toString())
        .assertError(2)
        .isEqualTo("There is no file " + file + ".");
    tableset("plan", "--config", file.getParent().toString())
        .assertError(2)
        .startsWith("Cannot read");
    Files.writeString(file, "include: größe\n", ISO_8859_1);
    tableset("plan", "--config", file.toString()).assertError(2).contains("save it as UTF-8");
  }

  private Outcome run(String yaml, String... arguments) throws IOException {
    List<String> all = new ArrayList<>(List.of(arguments));
    all.add("--config=" + Files.writeString(file, yaml));
    return tableset(environment, all.toArray(String[]::new));
  }
}
