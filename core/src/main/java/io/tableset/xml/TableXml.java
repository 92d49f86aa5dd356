package io.tableset.xml;

import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.tableset.schema.ForeignKey;
import io.tableset.schema.Index;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** A table's definition in a manifest. */
final class TableXml {
  private TableXml() {}

  static void write(Table table, Element xml) {
    writeName(table.name(), xml)
        .with("comment", table.comment().isEmpty() ? null : table.comment())
        .with("estimatedRows", table.estimatedRows());
    table.columns().forEach(column -> ColumnXml.write(column, xml.add("column")));
    for (Index index : table.indexes()) {
      Element element = xml.add("index").with("name", index.name()).with("role", index.role());
      for (String column : index.columns()) {
        element
            .add("on")
            .with("column", column)
            .withFlag("descending", index.descending().contains(column));
      }
    }
    for (ForeignKey key : table.foreignKeys()) {
      Element element =
          xml.add("foreignKey")
              .with("name", key.name())
              .with("onUpdate", key.onUpdate())
              .with("onDelete", key.onDelete())
              .with("timing", key.timing());
      writeName(key.parent(), element.add("parent"));
      for (int i = 0; i < key.columns().size(); i++) {
        element
            .add("on")
            .with("column", key.columns().get(i))
            .with("parentColumn", key.parentColumns().get(i));
      }
    }
    table.parents().stream().sorted().forEach(parent -> writeName(parent, xml.add("parent")));
    table.particulars().forEach(text -> xml.add("particular").with("text", text));
  }

  private static Element writeName(TableName name, Element xml) {
    return xml.with("schema", name.schema()).with("name", name.name());
  }

  private static TableName readName(Element xml) {
    return new TableName(xml.text("schema"), xml.text("name"));
  }

  static Table read(Element xml) {
    Table.Builder table =
        Table.named(readName(xml))
            .comment(Objects.toString(xml.textOrNull("comment"), ""))
            .addEstimatedRows(xml.count("estimatedRows"));
    Set<String> columns = new HashSet<>();
    for (Element column : xml.all("column")) {
      Malformed.unless(columns.add(column.text("name")), "a table has a column twice");
      table.column(ColumnXml.read(column));
    }
    for (Element index : xml.all("index")) {
      Set<String> descending =
          index.all("on").stream()
              .filter(on -> on.flag("descending"))
              .map(on -> on.text("column"))
              .collect(toSet());
      table.index(
          new Index(
              index.text("name"),
              index.parsed("role", Index.Role::valueOf),
              keyColumns(index, columns),
              descending));
    }
    for (Element key : xml.all("foreignKey")) {
      table.foreignKey(
          new ForeignKey(
              key.text("name"),
              keyColumns(key, columns),
              readName(key.one("parent")),
              parts(key, "parentColumn"),
              key.parsed("onUpdate", ForeignKey.Action::valueOf),
              key.parsed("onDelete", ForeignKey.Action::valueOf),
              key.parsed("timing", ForeignKey.Timing::valueOf)));
    }
    xml.all("parent").forEach(parent -> table.parent(readName(parent)));
    xml.all("particular").forEach(particular -> table.particular(particular.text("text")));
    return table.build();
  }

  private static List<String> keyColumns(Element key, Set<String> ofTable) {
    List<String> columns = parts(key, "column");
    Malformed.unless(
        !columns.isEmpty() && ofTable.containsAll(columns),
        "key " + key.text("name") + " is not on columns of its table");
    return columns;
  }

  private static List<String> parts(Element key, String attribute) {
    return key.all("on").stream().map(on -> on.text(attribute)).collect(toList());
  }
}
