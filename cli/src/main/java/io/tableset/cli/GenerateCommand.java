package io.tableset.cli;

import io.tableset.generate.KettleFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tableset generate}. */
@Command(
    name = "generate",
    description = "Write Kettle jobs and transformations that do the exchange.",
    customSynopsis = "tableset generate --source URL --target URL --out DIR [OPTIONS]",
    sortOptions = false)
final class GenerateCommand implements Action {
  @Mixin ExchangeOptions options = new ExchangeOptions();

  @Option(names = "--out", paramLabel = "DIR", description = "The folder for the files.")
  @Nullable Path out;

  @Override
  public int run(Invocation invocation) {
    SourceOptions source = options.source;
    KettleFiles files =
        new KettleFiles(
            UsageErrors.require(source.url, "--source"),
            UsageErrors.require(options.target.url, "--target"),
            source.schemas,
            source.includes,
            source.excludes,
            options.target.schema,
            options.jobs.given);
    files
        .writeTo(UsageErrors.require(out, "--out"))
        .forEach(file -> invocation.console().printLine(file.toString()));
    return Invocation.DONE;
  }
}
