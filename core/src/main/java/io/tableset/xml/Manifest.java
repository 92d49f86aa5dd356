package io.tableset.xml;

import io.tableset.batch.BatchLabel;
import io.tableset.batch.Operation;
import io.tableset.batch.Origin;
import io.tableset.batch.Position;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Everything about a batch but its rows. */
public final class Manifest {
  private final Origin origin;
  private final BatchLabel label;
  private final Map<TableName, Table> tables = new LinkedHashMap<>();
  private final Set<TableName> whole = new HashSet<>();
  private final Map<Map.Entry<TableName, Operation>, Long> rows = new HashMap<>();
  private final List<DataFile> dataFiles = new ArrayList<>();

  private Manifest(Element xml) {
    Element source = xml.one("origin");
    origin =
        new Origin(
            source.text("make"),
            source.text("ownSchema"),
            BatchName.requireUuid(source.text("identity")));
    label = LabelXml.read(xml.one("batch"));
    for (Operation operation : Operation.values()) {
      dataFiles.add(new DataFile(name(), operation, xml.one(DataFile.noun(operation))));
    }
    for (Element element : xml.all("table")) {
      Table table = TableXml.read(element);
      Malformed.unless(tables.put(table.name(), table) == null, "it has a table twice");
      for (Operation operation : Operation.values()) {
        rows.put(Map.entry(table.name(), operation), element.count(DataFile.noun(operation)));
      }
      if (element.flag("whole")) {
        whole.add(table.name());
      }
    }
    Malformed.unless(
        !label.isFull() || whole.size() == tables.size(), "it is full, but a table is not whole");
  }

  /**
   * Reads a batch's manifest, and none of its other files.
   *
   * @throws DamagedBatchException if it is not what was written under that name
   */
  public static Manifest read(Path folder, BatchName name) throws IOException {
    try {
      Manifest manifest =
          Element.read(folder.resolve(name.manifestFile()), "manifest")
              .map(Manifest::new)
              .orElseThrow(
                  () -> new DamagedBatchException(name, "its manifest is cut short or altered"));
      if (!manifest.name().equals(name)) {
        throw new DamagedBatchException(name, "its manifest is that of " + manifest.name());
      }
      return manifest;
    } catch (Malformed | XMLStreamException e) {
      throw Malformed.refusal(name.manifestFile(), e);
    }
  }

  /**
   * Checks the size and checksum of each data file.
   *
   * @throws DamagedBatchException if one differs
   */
  public void checkFiles(Path folder) throws IOException {
    for (DataFile file : dataFiles) {
      file.check(folder);
    }
  }

  public BatchName name() {
    return BatchName.of(label);
  }

  public Origin origin() {
    return origin;
  }

  public BatchLabel label() {
    return label;
  }

  public List<Table> tables() {
    return List.copyOf(tables.values());
  }

  /** That of a follower that has this batch. */
  public Position position() {
    return new Position(label, tables.keySet());
  }

  public List<DataFile> dataFiles() {
    return List.copyOf(dataFiles);
  }

  public long rows(TableName table, Operation operation) {
    return rows.getOrDefault(Map.entry(table, operation), 0L);
  }

  /** The rows of all tables and operations. */
  public long rows() {
    return rows.values().stream().mapToLong(Long::longValue).sum();
  }

  @Nullable Table table(TableName name) {
    return tables.get(name);
  }

  Set<TableName> whole() {
    return whole;
  }
}
