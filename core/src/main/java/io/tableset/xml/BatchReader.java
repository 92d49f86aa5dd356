package io.tableset.xml;

import io.tableset.Monitor;
import io.tableset.batch.Operation;
import io.tableset.batch.StoredBatch;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import io.tableset.text.Counts;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads a batch from its files. Nothing of it is handed on before all of it has been checked. */
public final class BatchReader {
  private static final int ROWS_BETWEEN_STOP_CHECKS = 4096;

  private final Manifest manifest;
  private final StoredBatch.Builder batch;
  private final Monitor monitor;
  private final MeteredInput input;
  private final XMLStreamReader xml;
  private final ValueDecoder row = new ValueDecoder();

  private BatchReader(
      Manifest manifest, StoredBatch.Builder batch, MeteredInput input, Monitor monitor)
      throws XMLStreamException {
    this.manifest = manifest;
    this.batch = batch;
    this.input = input;
    this.monitor = monitor;
    xml = Limits.parser(input);
  }

  /**
   * The batch, which no longer needs the files.
   *
   * @throws DamagedBatchException if they are not what was written
   */
  public static StoredBatch read(Path folder, BatchName name, Monitor monitor) throws IOException {
    Manifest manifest = Manifest.read(folder, name);
    manifest.checkFiles(folder);
    try (StoredBatch.Builder batch = new StoredBatch.Builder()) {
      for (DataFile file : manifest.dataFiles()) {
        try (InputStream stored = Files.newInputStream(folder.resolve(file.name()));
            InputStream plain = file.compressed ? new GZIPInputStream(stored, 64 * 1024) : stored) {
          new BatchReader(manifest, batch, new MeteredInput(plain, file.xmlBytes), monitor)
              .readDocument(file.operation);
        } catch (Malformed | XMLStreamException | IOException e) {
          throw Malformed.refusal(file.name(), e);
        }
      }
      return batch.build(manifest.origin(), manifest.label(), manifest.tables(), manifest.whole());
    }
  }

  private void readDocument(Operation operation) throws XMLStreamException {
    xml.nextTag();
    expect(DataFile.noun(operation));
    Map<TableName, Long> found = new HashMap<>();
    while (Limits.nextTag(xml)) {
      expect("rows");
      Table table = manifest.table(new TableName(attribute("schema"), attribute("table")));
      if (table == null) {
        throw new Malformed("it has rows of a table that its manifest lacks");
      }
      found.merge(table.name(), readRows(table, operation), Long::sum);
    }
    Malformed.unless(xml.next() == XMLStreamConstants.END_DOCUMENT, "it goes on after its end");
    for (Table table : manifest.tables()) {
      Malformed.unless(
          found.getOrDefault(table.name(), 0L) == manifest.rows(table.name(), operation),
          "it has another number of rows of " + table.name() + " than its manifest says");
    }
  }

  private long readRows(Table table, Operation operation) throws XMLStreamException {
    int columns = operation.columns(table).size();
    String misfit = "a row of " + table.name() + " does not have " + Counts.of(columns, "value");
    long count = 0;
    while (Limits.nextTag(xml)) {
      expect("r");
      int values = 0;
      while (Limits.nextTag(xml)) {
        Malformed.unless(++values <= columns, misfit);
        readValue();
      }
      Malformed.unless(values == columns && values > 0, misfit);
      row.endRow(batch, table.name(), operation);
      if (++count % ROWS_BETWEEN_STOP_CHECKS == 0) {
        monitor.checkNotStopped();
      }
    }
    return count;
  }

  private void readValue() throws XMLStreamException {
    int event;
    if (xml.getLocalName().equals("n")) {
      row.addNull();
      event = xml.next();
    } else {
      expect("v");
      for (event = xml.next();
          event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA;
          event = xml.next()) {
        row.addText(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
        input.markProgress();
      }
    }
    Malformed.unless(event == XMLStreamConstants.END_ELEMENT, "a value holds more than it may");
    row.endValue();
    input.markProgress();
  }

  private String attribute(String name) {
    return ValueDecoder.decode(Objects.toString(xml.getAttributeValue(null, name), ""));
  }

  private void expect(String element) {
    if (!xml.getLocalName().equals(element)) {
      throw new Malformed("it has another element where <" + element + "> belongs");
    }
  }
}
