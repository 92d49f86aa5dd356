package io.tableset.schema;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.tableset.TablesetException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which of a database's tables a run is about. */
public final class Selection {
  /** Every table of the connection's own schema. */
  public static final Selection ALL = new Selection(List.of(), List.of(), List.of());

  private final List<String> schemas;
  private final List<Glob> includes;
  private final List<Glob> excludes;
  private final @Nullable Set<TableName> exactly;

  /**
   * No schemas means the connection's own, and no includes means every table. A glob knows {@code
   * *} and {@code ?}, ignores letter case, and matches {@code table} or {@code schema.table}.
   */
  public Selection(List<String> schemas, List<String> includes, List<String> excludes) {
    this(schemas, includes, excludes, null);
  }

  private Selection(
      List<String> schemas,
      List<String> includes,
      List<String> excludes,
      @Nullable Set<TableName> exactly) {
    this.schemas = List.copyOf(schemas);
    this.includes = includes.stream().map(Glob::new).collect(toList());
    this.excludes = excludes.stream().map(Glob::new).collect(toList());
    this.exactly = exactly;
  }

  /** Just these tables, spelled as the catalog spells them. Each must exist. */
  public static Selection of(Collection<TableName> tables) {
    List<String> schemas = tables.stream().map(TableName::schema).distinct().collect(toList());
    return new Selection(schemas, List.of(), List.of(), Set.copyOf(tables));
  }

  /** The same for equal selections, and empty for {@link #ALL}. */
  public String summary() {
    return Stream.of(
            schemas.stream(),
            includes.stream().map(glob -> "+" + glob.text),
            excludes.stream().map(glob -> "-" + glob.text))
        .flatMap(Stream::sorted)
        .collect(joining(" "));
  }

  public List<String> schemas() {
    return schemas;
  }

  /** The chosen ones among these. Asking for what is not there is an error: likely a typo. */
  public List<Table> choose(List<Table> tables) {
    Set<TableName> present = tables.stream().map(Table::name).collect(toSet());
    for (Glob include : includes) {
      if (present.stream().noneMatch(include::matches)) {
        throw new TablesetException("No table matches the include pattern " + include.text + ".");
      }
    }
    for (TableName wanted : exactly == null ? Set.<TableName>of() : exactly) {
      if (!present.contains(wanted)) {
        throw new TablesetException("There is no table " + wanted + ".");
      }
    }
    return tables.stream().filter(table -> contains(table.name())).collect(toList());
  }

  /** Whether the patterns let a table through. Its schema is not looked at. */
  public boolean contains(TableName table) {
    return (exactly == null || exactly.contains(table))
        && (includes.isEmpty() || includes.stream().anyMatch(glob -> glob.matches(table)))
        && excludes.stream().noneMatch(glob -> glob.matches(table));
  }

  private static final class Glob {
    private final String text;
    private final Pattern pattern;

    Glob(String text) {
      this.text = text;
      String regex = Pattern.quote(text).replace("*", "\\E.*\\Q").replace("?", "\\E.\\Q");
      pattern =
          Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
    }

    boolean matches(TableName table) {
      // Without a dot it is about the name alone, or "p*" would take in all of schema "public".
      return pattern.matcher(table.name()).matches()
          || (text.contains(".") && pattern.matcher(table.toString()).matches());
    }
  }
}
