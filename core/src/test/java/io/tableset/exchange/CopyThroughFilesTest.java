package io.tableset.exchange;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.Monitor;
import io.tableset.batch.Batch;
import io.tableset.batch.BatchLabel;
import io.tableset.batch.Operation;
import io.tableset.batch.StoredBatch;
import io.tableset.dialect.Database;
import io.tableset.schema.Selection;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import io.tableset.testing.Databases;
import io.tableset.testing.Make;
import io.tableset.testing.Shop;
import io.tableset.testing.TestDatabase;
import io.tableset.xml.BatchName;
import io.tableset.xml.BatchReader;
import io.tableset.xml.BatchWriter;
import io.tableset.xml.SampleBatches;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The XML format between real catalogs and real bulk loaders. */
class CopyThroughFilesTest {
  @RegisterExtension final Databases databases = new Databases();
  @TempDir Path folder;

  private void copyThroughFiles(TestDatabase source, TestDatabase target) throws IOException {
    BatchLabel label = SampleBatches.label(1, 0);
    try (Batch snapshot =
            new Source(Database.source(source.url(), null), Selection.ALL)
                .snapshot(1, Monitor.SILENT);
        StoredBatch.Builder rows = new StoredBatch.Builder()) {
      for (Table table : snapshot.tables()) {
        int columns = table.columns().size();
        snapshot
            .rows(table)
            .forEachRow(columns, row -> rows.add(table.name(), Operation.INSERT, row, columns));
      }
      Set<TableName> whole = snapshot.tables().stream().map(Table::name).collect(toSet());
      try (Batch labelled = rows.build(snapshot.origin(), label, snapshot.tables(), whole)) {
        BatchWriter.write(labelled, folder, true, Monitor.SILENT);
      }
    }
    try (Batch read = BatchReader.read(folder, BatchName.of(label), Monitor.SILENT)) {
      new Target(Database.target(target.url(), null), null).load(read, 2, Monitor.SILENT);
    }
  }

  @ParameterizedTest
  @MethodSource("io.tableset.testing.Make#pairs")
  void theManifestIsEnoughToCreateAnEqualTarget(Make from, Make to) throws IOException {
    TestDatabase source =
        Shop.createIn(databases.create(from))
            .execute("INSERT INTO \"tag\" VALUES (' \1\013]]>\r\n')");
    TestDatabase target = databases.create(to);
    copyThroughFiles(source, target);
    Runs.assertEqual(source, target);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "POSTGRESQL|timestamptz(3);varchar(5)[];numeric(5,-2);\"char\";interval day to second(3);bit varying(4);timetz;money;jsonb;int4range",
        "MARIADB|enum('a''b','c\\d');set('x','y');int(10) unsigned zerofill;bit(3);year;double(8,2);text COLLATE latin1_bin;point;inet6",
        "H2|ENUM('a''b','\u00e9');INTERVAL DAY(2) TO SECOND(3);CLOB;DECFLOAT(9);TIME(3) WITH TIME ZONE;VARCHAR_IGNORECASE(4);UUID"
      })
  void aTargetOfTheSameMakeGetsTheVeryTypes(Make make, String types) throws IOException {
    String[] each = types.split(";");
    TestDatabase source =
        databases
            .create(make)
            .execute(
                IntStream.range(0, each.length)
                    .mapToObj(i -> "c" + i + " " + each[i])
                    .collect(joining(", ", "CREATE TABLE t (", ")")));
    TestDatabase target = databases.create(make);
    copyThroughFiles(source, target);
    assertThat(Runs.catalog(target).get("t").columns())
        .usingRecursiveComparison()
        .isEqualTo(Runs.catalog(source).get("t").columns());
  }
}
