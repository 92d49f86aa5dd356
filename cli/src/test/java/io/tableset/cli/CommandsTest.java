package io.tableset.cli;

import static io.tableset.cli.Outcome.tableset;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.dialect.Secrets;
import io.tableset.testing.Contents;
import io.tableset.testing.Databases;
import io.tableset.testing.Make;
import io.tableset.testing.TestDatabase;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Plan, copy and verify on real servers. */
class CommandsTest {
  @RegisterExtension final Databases databases = new Databases();

  @ParameterizedTest
  @EnumSource(Make.class)
  void plan(Make make) {
    String url = Shop.fill(databases.create(make)).url();

    tableset("plan", "--source", url, "--format", "csv").assertResult().isEqualTo(Shop.PLAN_CSV);
    tableset("plan", "--source", url).assertResult().endsWith("3 tables in 2 levels.\n");
  }

  @Test
  void schemasAndPatternsAreRepeatable() {
    TestDatabase source =
        Shop.fill(databases.create(Make.POSTGRESQL))
            .execute(
                "CREATE SCHEMA audit",
                "CREATE TABLE audit.log (buyer INT REFERENCES customer)",
                "CREATE TABLE audit.old (id INT)");

    tableset(
            "plan",
            "--source",
            source.url(),
            "--format=csv",
            "--schema=public",
            "--schema=audit",
            "--include=audit.*",
            "--include=*er*",
            "--exclude=old",
            "--exclude=orders")
        .assertResult()
        .isEqualTo("table,level,cycle\npublic.customer,1,\naudit.log,2,\n");
  }

  @ParameterizedTest
  @CsvSource({"POSTGRESQL, MARIADB", "MARIADB, POSTGRESQL"})
  void copyThenVerifyWithPasswordsFromTheEnvironment(Make from, Make to) {
    TestDatabase source = Shop.fill(databases.create(from));
    TestDatabase target = databases.create(to);
    Map<String, String> passwords =
        Map.of(
            "TABLESET_SOURCE_PASSWORD",
            TestDatabase.ADMIN,
            "TABLESET_TARGET_PASSWORD",
            TestDatabase.ADMIN);
    String sourceOption = "--source=" + Secrets.strip(source.url());
    String targetOption = "--target=" + Secrets.strip(target.url());

    tableset(passwords, "copy", sourceOption, targetOption, "--jobs=3")
        .assertResult()
        .containsPattern("\\.orders +3  created\n")
        .endsWith("Copied 5 rows into 3 tables.\n");
    Contents.assertSame(source, target);
    tableset(passwords, "verify", sourceOption, targetOption)
        .assertResult()
        .containsPattern("\\.orders +3 +3  equal\n")
        .endsWith("The target equals the source: 5 rows in 3 tables.\n");
    tableset(passwords, "copy", sourceOption, targetOption)
        .assertResult()
        .contains("Copied 0 rows", "from an earlier copy.");
  }

  @Test
  void targetSchema() {
    TestDatabase source = Shop.fill(databases.create(Make.MARIADB));
    TestDatabase target = databases.create(Make.POSTGRESQL);

    tableset(
            "copy", "--source", source.url(), "--target", target.url(), "--target-schema", "branch")
        .assertResult()
        .contains("branch.orders");

    assertThat(target.rows("SELECT count(*) FROM branch.orders")).containsExactly("3");
  }

  @Test
  void verifyNamesWhatDiffersBelowItsTable() {
    TestDatabase source = Shop.fill(databases.create(Make.POSTGRESQL));
    TestDatabase target =
        Shop.fill(databases.create(Make.MARIADB))
            .execute(
                "UPDATE customer SET name = 'Changed' WHERE id = 2",
                "INSERT INTO orders SELECT seq, NULL FROM seq_100_to_124",
                "DROP TABLE größe");

    Outcome outcome = tableset("verify", "--source", source.url(), "--target", target.url());

    assertThat(outcome.status).isEqualTo(1);
    assertThat(outcome.err).isEmpty();
    assertThat(outcome.out)
        .containsPattern(
            "customer +2 +2  1 row differs\n  .*2.*name is 'Customer 二' in the source and 'Changed' in the target\n")
        .containsPattern("größe +- +-  not compared\n  The target has no table")
        .containsPattern(
            "orders +3 +28  25 rows differ\n(  .*only in the target\n){20}  and 5 more\n")
        .endsWith("The target differs from the source in 3 of 3 tables.\n");
  }
}
