package io.tableset.stage;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;

/** An XML element under construction. The same calls give the same indented text on any JVM. */
public final class Xml {
  private final String name;
  private final StringBuilder attributes = new StringBuilder();
  private final List<Xml> children = new ArrayList<>();
  private String text = "";

  public Xml(String name) {
    this.name = name;
  }

  public Xml attribute(String key, String value) {
    attributes.append(' ').append(key).append("=\"").append(escape(value)).append('"');
    return this;
  }

  public Xml add(Xml child) {
    children.add(child);
    return this;
  }

  /** Adds a child that holds only text. */
  public Xml add(String childName, Object value) {
    Xml child = new Xml(childName);
    child.text = value.toString();
    return add(child);
  }

  @Override
  public String toString() {
    return indented("");
  }

  private String indented(String indent) {
    String content =
        children.isEmpty()
            ? escape(text)
            : children.stream()
                .map(child -> child.indented(indent + "  "))
                .collect(joining("", "\n", indent));
    return indent
        + "<"
        + name
        + attributes
        + (content.isEmpty() ? "/>" : ">" + content + "</" + name + ">")
        + "\n";
  }

  private static String escape(String value) {
    return value
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("\t", "&#9;")
        .replace("\n", "&#10;")
        .replace("\r", "&#13;");
  }
}
