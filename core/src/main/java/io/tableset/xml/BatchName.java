package io.tableset.xml;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.tableset.batch.BatchLabel;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A batch's number and id. The names of its files derive from these and from nothing else. */
public final class BatchName {
  private static final Pattern ID = Pattern.compile("[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}");
  private static final Pattern FILE = Pattern.compile("batch-(\\d{10,18})-(" + ID + ")\\.[a-z.]+");

  private final long number;
  private final String id;

  BatchName(long number, String id) {
    this.number = number;
    this.id = requireUuid(id);
  }

  public static BatchName of(BatchLabel label) {
    return new BatchName(label.number(), label.id());
  }

  /** The batch that this change batch follows. */
  public static BatchName before(BatchLabel label) {
    return new BatchName(label.predecessorNumber(), requireNonNull(label.predecessorId()));
  }

  /** The batch that a file belongs to, if any. */
  public static Optional<BatchName> ofFile(String fileName) {
    return Optional.of(FILE.matcher(fileName))
        .filter(Matcher::matches)
        .map(match -> new BatchName(Long.parseLong(match.group(1)), match.group(2)));
  }

  /** The batches whose manifests are among these files, by number. */
  public static List<BatchName> published(Collection<String> fileNames) {
    return fileNames.stream()
        .flatMap(file -> ofFile(file).filter(name -> name.manifestFile().equals(file)).stream())
        .sorted(Comparator.comparingLong(BatchName::number).thenComparing(name -> name.id))
        .collect(toList());
  }

  static String requireUuid(String text) {
    Malformed.unless(ID.matcher(text).matches(), "an id is not a UUID");
    return text;
  }

  public long number() {
    return number;
  }

  String id() {
    return id;
  }

  /** What the file names of any batch with this number begin with. */
  public String numberPrefix() {
    return String.format(Locale.ROOT, "batch-%010d-", number);
  }

  /** What the names of all its files begin with. */
  public String stem() {
    return numberPrefix() + id;
  }

  public String manifestFile() {
    return stem() + ".manifest.xml";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BatchName
        && number == ((BatchName) other).number
        && id.equals(((BatchName) other).id);
  }

  @Override
  public int hashCode() {
    return id.hashCode();
  }

  @Override
  public String toString() {
    return "batch " + number + " (" + id + ")";
  }
}
