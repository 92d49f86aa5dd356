package io.tableset.cli;

import static io.tableset.cli.Outcome.tableset;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo, and its care for the folder that it is given. */
class DemoTest {
  @TempDir Path folder;

  @Test
  void itPrintsThePapersSubsetsMigratesAndVerifies() {
    Outcome outcome = demo();

    outcome
        .assertResult()
        .contains(
            "Copied 1,462 rows into 19 tables.",
            "The target equals the source: 1,462 rows in 19 tables.",
            folder.resolve("plan.svg").toString());
    assertThat(outcome.out)
        .containsIgnoringWhitespaces(
            "A1 = {EXCEPTSTATE, EXCEPT_C_O, GL_DISTANCE, GOODSSORT, GOODS_L_STAT, INCOMESHARE, RANGE, RIGHTSMANAGE, ROLE, TRUCK_STAT, VIP}"
                + "A2 = {CON_ORDSHEET, RELATIONSHIP_5, STATION, TRUCKINFO, USER1}"
                + "A3 = {DISTANCE, ORDERSHEET, RELATIONSHIP_7}");
    assertThat(folder.resolve("plan.svg")).content().contains("19 tables in 3 levels.");
  }

  @Test
  void onlyTheChangesTravelAndTheSourceIsLeftWithoutTriggers() throws SQLException {
    demo()
        .assertResult()
        .containsSubsequence(
            "Batch 2: exported 43 changes.",
            "Batch 2: applied 43 changes to 8 tables.",
            "The target equals the source: 1,431 rows in 19 tables.");

    try (Connection source = DriverManager.getConnection("jdbc:h2:" + folder.resolve("source"));
        Statement statement = source.createStatement();
        ResultSet triggers = statement.executeQuery("SELECT * FROM information_schema.triggers")) {
      assertThat(triggers.next()).isFalse();
    }
  }

  @Test
  void aSecondRunDoesTheSameAndLeavesOtherFilesAlone() throws IOException {
    Path notes = Files.writeString(folder.resolve("notes.txt"), "mine");
    String first = demo().out;

    demo().assertResult().isEqualTo(first);
    assertThat(notes).hasContent("mine");
  }

  @Test
  void itOverwritesNoFileThatItDidNotMake() throws IOException {
    Path database = Files.writeString(folder.resolve("target.mv.db"), "mine");

    demo().assertError(1).startsWith("The demo would overwrite " + database);
    assertThat(database).hasContent("mine");
    assertThat(folder.toFile().list()).hasSize(1);
  }

  @Test
  void aFileIsNoFolder() throws IOException {
    Path file = Files.writeString(folder.resolve("file"), "mine");

    tableset("demo", "--out", file.toString())
        .assertError(1)
        .startsWith("Cannot write the demo's files in " + file);
  }

  private Outcome demo() {
    return tableset("demo", "--out", folder.toString());
  }
}
