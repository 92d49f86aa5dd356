package io.tableset.xml;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.stream.Collectors.toList;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** A small document in memory: elements and attributes, no text. Its file ends in a checksum. */
final class Element {
  static final int FORMAT = 1;

  private static final int SEAL_BYTES = seal(new byte[0], 0).length;

  private final String name;
  private final Map<String, String> attributes = new LinkedHashMap<>();
  private final List<Element> children = new ArrayList<>();

  Element(String name) {
    this.name = name;
  }

  static Element root(String name) {
    return new Element(name).with("format", FORMAT);
  }

  /** Sets an attribute, unless the value is null. */
  Element with(String attribute, @Nullable Object value) {
    if (value != null) {
      attributes.put(attribute, value.toString());
    }
    return this;
  }

  /** Sets an attribute that is left out when false. */
  Element withFlag(String attribute, boolean value) {
    return with(attribute, value ? "true" : null);
  }

  /** Adds a child, and returns the child. */
  Element add(String childName) {
    Element child = new Element(childName);
    children.add(child);
    return child;
  }

  List<Element> all(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).collect(toList());
  }

  Optional<Element> find(String childName) {
    return all(childName).stream().findFirst();
  }

  Element one(String childName) {
    List<Element> found = all(childName);
    Malformed.unless(found.size() == 1, "<" + name + "> needs one <" + childName + ">");
    return found.get(0);
  }

  @Nullable String textOrNull(String attribute) {
    return attributes.get(attribute);
  }

  String text(String attribute) {
    String value = textOrNull(attribute);
    if (value == null) {
      throw invalid(attribute);
    }
    return value;
  }

  boolean flag(String attribute) {
    return "true".equals(textOrNull(attribute));
  }

  <T> T parsed(String attribute, Function<String, T> parser) {
    try {
      return parser.apply(text(attribute));
    } catch (IllegalArgumentException | DateTimeException e) {
      throw invalid(attribute);
    }
  }

  long number(String attribute, long least, long most) {
    long value = parsed(attribute, Long::valueOf);
    if (value < least || value > most) {
      throw invalid(attribute);
    }
    return value;
  }

  long count(String attribute) {
    return number(attribute, 0, Long.MAX_VALUE);
  }

  private Malformed invalid(String attribute) {
    return new Malformed("<" + name + "> has no valid " + attribute);
  }

  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    XmlOutput xml = new XmlOutput(bytes);
    write(xml, "");
    xml.flush();
    bytes.writeBytes(seal(bytes.toByteArray(), bytes.size()));
    return bytes.toByteArray();
  }

  private void write(XmlOutput xml, String indent) throws IOException {
    xml.markup(indent + "<" + name);
    for (Map.Entry<String, String> attribute : attributes.entrySet()) {
      xml.attribute(attribute.getKey(), attribute.getValue());
    }
    xml.markup(children.isEmpty() ? "/>\n" : ">\n");
    for (Element child : children) {
      child.write(xml, indent + "  ");
    }
    xml.markup(children.isEmpty() ? "" : indent + "</" + name + ">\n");
  }

  private static byte[] seal(byte[] document, int length) {
    MessageDigest digest = Sha256.start();
    digest.update(document, 0, length);
    return ("<!-- sha256 " + Sha256.finish(digest) + " -->\n").getBytes(US_ASCII);
  }

  /** The document in a file, or nothing if the file does not end in its own checksum. */
  static Optional<Element> read(Path file, String rootName) throws IOException, XMLStreamException {
    Malformed.unless(Files.size(file) <= Limits.DOCUMENT_BYTES, "it is larger than 32 MiB");
    byte[] bytes = Files.readAllBytes(file);
    int end = bytes.length - SEAL_BYTES;
    if (end < 0 || !Arrays.equals(seal(bytes, end), Arrays.copyOfRange(bytes, end, bytes.length))) {
      return Optional.empty();
    }
    XMLStreamReader xml = Limits.parser(new ByteArrayInputStream(bytes));
    xml.nextTag();
    Malformed.unless(xml.getLocalName().equals(rootName), "it is no " + rootName);
    String format = xml.getAttributeValue(null, "format");
    Malformed.unless(
        String.valueOf(FORMAT).equals(format),
        "it has format "
            + format
            + " and this release reads "
            + FORMAT
            + ". Upgrade Tableset here");
    Element root = new Element(rootName);
    root.fill(xml, Limits.DOCUMENT_ELEMENTS);
    return Optional.of(root);
  }

  /** Reads attributes and children, and returns how many more elements the document may have. */
  private int fill(XMLStreamReader xml, int allowed) throws XMLStreamException {
    Malformed.unless(allowed > 0, "it has too many elements");
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      with(xml.getAttributeLocalName(i), ValueDecoder.decode(xml.getAttributeValue(i)));
    }
    int left = allowed - 1;
    while (Limits.nextTag(xml)) {
      left = add(xml.getLocalName()).fill(xml, left);
    }
    return left;
  }
}
