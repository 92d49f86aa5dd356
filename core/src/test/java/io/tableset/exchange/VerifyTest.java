package io.tableset.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.Monitor;
import io.tableset.testing.Databases;
import io.tableset.testing.Make;
import io.tableset.testing.TestDatabase;
import io.tableset.verify.TableVerdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The comparison names what differs, and nothing that does not. */
class VerifyTest {
  @RegisterExtension final Databases databases = new Databases();

  @ParameterizedTest
  @MethodSource("io.tableset.testing.Make#pairs")
  void namesMissingExtraAndChangedRows(Make from, Make to) {
    String[] schema = {
      "CREATE TABLE \"t\" (\"id\" INT PRIMARY KEY, \"v\" VARCHAR(5))",
      "CREATE TABLE \"u\" (\"v\" VARCHAR(5))"
    };
    TestDatabase source =
        databases
            .create(from)
            .execute(schema)
            .execute(
                "INSERT INTO \"t\" SELECT n, 'a' FROM " + Runs.numbers(from, 900),
                "UPDATE \"t\" SET \"v\" = '' WHERE \"id\" = 4",
                "INSERT INTO \"u\" VALUES ('x'), ('x'), (NULL)");
    TestDatabase target =
        databases
            .create(to)
            .execute(schema)
            .execute(
                "INSERT INTO \"t\" SELECT n + 1, 'a' FROM " + Runs.numbers(to, 900),
                "UPDATE \"t\" SET \"v\" = CASE \"id\" WHEN 2 THEN 'A' WHEN 3 THEN 'a ' END WHERE \"id\" < 5",
                "INSERT INTO \"u\" VALUES ('x'), (NULL), (NULL)");

    assertThat(Runs.findings(source, target))
        .containsExactlyInAnyOrder(
            "key id=1: missing in the target",
            "key id=2: column v is 'a' in the source and 'A' in the target",
            "key id=3: column v is 'a' in the source and 'a ' in the target",
            "key id=4: column v is '' in the source and NULL in the target",
            "key id=901: only in the target",
            "row (v='x'): missing in the target",
            "row (v=NULL): only in the target");
  }

  @Test
  void takesValuesAsEqualThatAreOnlySpelledDifferently() {
    TestDatabase source =
        databases
            .create(Make.MARIADB)
            .execute(
                "CREATE TABLE t (k CHAR(3) PRIMARY KEY, n DECIMAL(9,4), whole INT, f BOOLEAN, d DATE, at DATETIME(6), r FLOAT, j JSON)",
                "INSERT INTO t VALUES ('x', 100, 10, 1, '2020-01-10', '2020-01-01 10:00:00.5', 0.1, '{\"b\":1.0,\"a\":2}')");
    TestDatabase target =
        databases
            .create(Make.POSTGRESQL)
            .execute(
                "CREATE TABLE t (j JSONB, k CHAR(5) PRIMARY KEY, n FLOAT8, whole NUMERIC(5,2), f BOOLEAN, d TIMESTAMP, at TIMESTAMPTZ, r REAL, own INT)",
                "INSERT INTO t VALUES ('{\"a\": 2, \"b\": 1}', 'x', 100, 10, TRUE, '2020-01-10', '2020-01-01 12:00:00.5+02', 0.1, 7)");

    assertThat(Runs.findings(source, target)).isEmpty();
    assertThat(Runs.findings(source, target.execute("UPDATE t SET n = 10, whole = 100")))
        .singleElement()
        .asString()
        .contains("column n is", "column whole is");
  }

  @Test
  void countsAllDifferencesAndReportsWhatCannotBeCompared() {
    TestDatabase source =
        databases
            .create(Make.H2)
            .execute(
                "CREATE TABLE a (id INT PRIMARY KEY) AS SELECT * FROM SYSTEM_RANGE(1, 9000)",
                "CREATE TABLE b (id INT, v INT)",
                "CREATE TABLE c (id INT)");
    TestDatabase target =
        databases.create(Make.H2).execute("CREATE TABLE a (id INT)", "CREATE TABLE b (id INT)");

    List<TableVerdict> verdicts = Runs.between(source, target).verify(Monitor.SILENT);

    assertThat(verdicts)
        .extracting(TableVerdict::summary)
        .containsExactly("9000 rows differ", "not compared", "not compared");
    assertThat(verdicts.get(0).findings()).hasSize(20);
    assertThat(verdicts.get(1).findings().get(0)).contains("has no column V");
    assertThat(verdicts.get(2).findings()).containsExactly("The target has no table PUBLIC.C.");
  }
}
