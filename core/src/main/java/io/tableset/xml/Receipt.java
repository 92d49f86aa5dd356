package io.tableset.xml;

import static java.util.stream.Collectors.toList;

import io.tableset.batch.BatchLabel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** The importer's word to the exporter: how far the target has got, and what to send again. */
public final class Receipt {
  public static final String FILE = "receipt.xml";

  private final @Nullable String source;
  private final @Nullable BatchLabel applied;
  private final List<BatchName> wanted;
  private final Instant writtenAt;

  public Receipt(
      @Nullable String source,
      @Nullable BatchLabel applied,
      List<BatchName> wanted,
      Instant writtenAt) {
    this.source = source;
    this.applied = applied;
    this.wanted = List.copyOf(wanted);
    this.writtenAt = writtenAt;
  }

  /** The receipt in a file. One that is absent or torn is none: the importer will write another. */
  public static Optional<Receipt> read(Path file) throws IOException {
    try {
      return Files.exists(file) ? Element.read(file, "receipt").map(Receipt::of) : Optional.empty();
    } catch (Malformed | XMLStreamException e) {
      throw Malformed.refusal(FILE, e);
    }
  }

  private static Receipt of(Element xml) {
    return new Receipt(
        xml.textOrNull("source"),
        xml.find("applied").map(LabelXml::read).orElse(null),
        xml.all("wanted").stream().map(LabelXml::readName).collect(toList()),
        xml.parsed("writtenAt", Instant::parse));
  }

  public void write(Path file) throws IOException {
    Element xml = Element.root("receipt").with("source", source).with("writtenAt", writtenAt);
    applied().ifPresent(label -> LabelXml.write(label, xml.add("applied")));
    wanted.forEach(name -> LabelXml.writeName(name, xml.add("wanted")));
    Files.write(file, xml.toBytes());
  }

  /** The {@link Origin#identity()} of the source that the applied batch came from. */
  public Optional<String> source() {
    return Optional.ofNullable(source);
  }

  public Optional<BatchLabel> applied() {
    return Optional.ofNullable(applied);
  }

  public List<BatchName> wanted() {
    return wanted;
  }

  public Instant writtenAt() {
    return writtenAt;
  }
}
