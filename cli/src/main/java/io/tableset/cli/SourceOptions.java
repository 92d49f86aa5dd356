package io.tableset.cli;

import io.tableset.dialect.Database;
import io.tableset.exchange.Source;
import io.tableset.schema.Selection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The database that is read, and which of its tables. */
final class SourceOptions {
  private static final String PASSWORD_VARIABLE = "TABLESET_SOURCE_PASSWORD";

  @Option(
      names = "--source",
      paramLabel = "URL",
      description =
          "JDBC URL of the database to read. Its password may be in " + PASSWORD_VARIABLE + ".")
  @Nullable String url;

  @Option(
      names = "--schema",
      paramLabel = "NAME",
      description = "A schema to read; repeatable. Default: the connection's own.")
  List<String> schemas = new ArrayList<>();

  @Option(
      names = "--include",
      paramLabel = "GLOB",
      description = "Only tables that match, such as 'order*'; repeatable.")
  List<String> includes = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description = "No tables that match; repeatable.")
  List<String> excludes = new ArrayList<>();

  Source source(Invocation invocation) {
    return new Source(
        Database.source(
            UsageErrors.require(url, "--source"), invocation.password(PASSWORD_VARIABLE)),
        new Selection(schemas, includes, excludes));
  }
}
