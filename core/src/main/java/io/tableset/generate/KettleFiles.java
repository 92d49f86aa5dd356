package io.tableset.generate;

import io.tableset.exchange.Exchange;
import io.tableset.stage.CommonSettings;
import io.tableset.stage.NameList;
import io.tableset.stage.Setting;
import io.tableset.stage.Settings;
import io.tableset.stage.Stage;
import io.tableset.stage.Stages;
import io.tableset.stage.Xml;
import io.tableset.transport.Location;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The Kettle job and transformation that migrate a source to a target. No database is opened. */
public final class KettleFiles {
  private static final String PASSWORDS =
      "Passwords: set TABLESET_SOURCE_PASSWORD and TABLESET_TARGET_PASSWORD\n"
          + "in the environment, in kettle.properties or as parameters.";
  private static final String JOB_NOTE =
      "Initial migration. Load tables runs initial.ktr, from this job's folder.\n"
          + "To compare the two databases afterwards, enable the hop to Verify tables.\n\n"
          + PASSWORDS;
  private static final String TRANSFORMATION_NOTE =
      "The partition lists the tables, parents first. The input reads them from one snapshot.\n"
          + "The output waits for the whole stream, creates the missing tables and loads them.\n\n"
          + PASSWORDS;

  private final List<KettleConnection> connections;
  private final Map<Setting, String> values = new HashMap<>();
  private @Nullable Location location;

  /**
   * Passwords in the URLs are left out of the files. The lists are those of a {@link
   * io.tableset.schema.Selection}.
   *
   * @param targetSchema null lets the source's schemas decide
   * @param jobs null leaves it to the machine that runs the files
   */
  public KettleFiles(
      String sourceUrl,
      String targetUrl,
      List<String> schemas,
      List<String> includes,
      List<String> excludes,
      @Nullable String targetSchema,
      @Nullable Integer jobs) {
    KettleConnection source = new KettleConnection("source", sourceUrl);
    KettleConnection target = new KettleConnection("target", targetUrl);
    connections = List.of(source, target);
    values.put(CommonSettings.SOURCE, source.name());
    values.put(CommonSettings.SCHEMAS, NameList.format(schemas));
    values.put(CommonSettings.INCLUDE, NameList.format(includes));
    values.put(CommonSettings.EXCLUDE, NameList.format(excludes));
    values.put(CommonSettings.TARGET, target.name());
    values.put(CommonSettings.TARGET_SCHEMA, Objects.toString(targetSchema, ""));
    values.put(CommonSettings.JOBS, jobs == null ? "" : String.valueOf(Exchange.requireJobs(jobs)));
  }

  /** For every table of the source connection's own schema. */
  public KettleFiles(String sourceUrl, String targetUrl) {
    this(sourceUrl, targetUrl, List.of(), List.of(), List.of(), null, null);
  }

  /** Sends the batches through a folder or a server. A password in it is left out of the files. */
  public KettleFiles via(String location) {
    this.location = Location.of(location, null);
    return this;
  }

  /** Returns the job and then the transformation. It refuses to replace an edited file. */
  public List<Path> writeTo(Path folder) {
    Settings input =
        Settings.defaults(Stages.INPUT).with(CommonSettings.SOURCE, connections.get(0).name());
    Map<String, Xml> files = new LinkedHashMap<>();
    files.put(
        "initial.kjb",
        new Canvas("initial", JOB_NOTE, connections)
            .start()
            .transformation("Load tables", "initial.ktr")
            .optionalEntry(settings(Stages.VERIFY))
            .toJob());
    files.put(
        "initial.ktr",
        new Canvas("initial", TRANSFORMATION_NOTE, connections)
            .step(settings(Stages.PARTITION))
            .step(input)
            .step(settings(Stages.OUTPUT))
            .toTransformation());
    return GeneratedFolder.write(folder, files);
  }

  private Settings settings(Stage stage) {
    Settings settings = Settings.defaults(stage);
    for (Setting setting : stage.settings()) {
      settings =
          settings.with(
              setting, KettleText.literal(values.getOrDefault(setting, setting.defaultValue())));
    }
    return settings;
  }
}
