package io.tableset.generate;

import io.tableset.dialect.Database;
import io.tableset.exchange.Exchange;
import io.tableset.exchange.Source;
import io.tableset.schema.Selection;
import io.tableset.stage.CommonSettings;
import io.tableset.stage.NameList;
import io.tableset.stage.OrderedTableInput;
import io.tableset.stage.OrderedTableOutput;
import io.tableset.stage.Setting;
import io.tableset.stage.Settings;
import io.tableset.stage.Stage;
import io.tableset.stage.Stages;
import io.tableset.stage.SwapAuxiliaryTables;
import io.tableset.stage.TransferBatches;
import io.tableset.stage.Xml;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The Kettle jobs and transformations that migrate a source to a target, and keep it up to date. No
 * database is opened.
 */
public final class KettleFiles {
  private static final String INITIAL_JOB_NOTE =
      "Initial migration. Load tables runs initial.ktr, from this job's folder.\n"
          + "With capture installed, Release leaves the target ready for continuous.kjb.\n"
          + "To compare the two databases afterwards, enable the hop to Verify tables.";
  private static final String INITIAL_NOTE =
      "The partition lists the tables, parents first. The input reads them from one snapshot.\n"
          + "The output waits for the whole stream, creates the missing tables and loads them.";
  private static final String EXTRACT_NOTE =
      "The input reads the changes since the outbox's newest batch, from one snapshot.\n"
          + "The output waits for the whole stream, and adds it to the outbox as XML files.";
  private static final String APPLY_NOTE =
      "The input reads the received batches that the target lacks.\n"
          + "The output waits for the whole stream, and applies each batch in one transaction.";
  private static final String CYCLE_NOTE = "One cycle: run it from a scheduler. Runs may overlap.";
  private static final String SOURCE_SIDE_NOTE =
      "\nThe source's changes are extracted to XML and sent. Only then are they released.";
  private static final String TARGET_SIDE_NOTE =
      "\nBatches are received and applied. The receipt asks again for any that is damaged.";

  private static final Parameter READ =
      new Parameter(
          "TABLESET_READ",
          OrderedTableInput.CHANGES,
          "With full, this cycle sends every row, which brings a target back in step.");

  private final KettleConnection source;
  private final KettleConnection target;
  private final Source tables;
  private final String targetAddress;
  private final Map<Setting, String> values = new HashMap<>();
  private @Nullable KettleLocation location;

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
    source = new KettleConnection("source", sourceUrl);
    target = new KettleConnection("target", targetUrl);
    tables =
        new Source(Database.source(sourceUrl, null), new Selection(schemas, includes, excludes));
    targetAddress = target.address() + (targetSchema == null ? "" : " " + targetSchema);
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

  /**
   * Sends the batches through this folder or server, and adds a job for each side alone. A password
   * in the location is left out of the files.
   */
  public KettleFiles via(String location) {
    this.location = new KettleLocation(location);
    return this;
  }

  /**
   * Returns the files, each job before its transformations. It refuses to replace an edited file.
   */
  public List<Path> writeTo(Path folder) {
    List<KettleConnection> both = List.of(source, target);
    Map<String, Xml> files = new LinkedHashMap<>();
    files.put(
        "initial.kjb",
        new Canvas("initial", INITIAL_JOB_NOTE, both)
            .start()
            .transformation("Load tables", "initial.ktr")
            .entry("Release", swap(SwapAuxiliaryTables.RELEASE_APPLIED))
            .optionalEntry(settings(Stages.VERIFY))
            .toJob());
    files.put(
        "initial.ktr",
        new Canvas("initial", INITIAL_NOTE, both)
            .step(settings(Stages.PARTITION))
            .step(input())
            .step(settings(Stages.OUTPUT).with(OrderedTableOutput.MODE, OrderedTableOutput.LOAD))
            .toTransformation());
    files.put(
        "continuous.kjb",
        targetSide(
                sourceSide(cycle("continuous", SOURCE_SIDE_NOTE + TARGET_SIDE_NOTE, both))
                    .nextRow())
            .toJob());
    if (location != null) {
      files.put(
          "source.kjb", sourceSide(cycle("source", SOURCE_SIDE_NOTE, List.of(source))).toJob());
      files.put(
          "target.kjb", targetSide(cycle("target", TARGET_SIDE_NOTE, List.of(target))).toJob());
    }
    files.put(
        "extract.ktr",
        new Canvas("extract", EXTRACT_NOTE, List.of(source))
            .declare(READ)
            .step(settings(Stages.PARTITION))
            .step(input().with(OrderedTableInput.READ, READ.variable()))
            .step(settings(Stages.XML_OUTPUT))
            .toTransformation());
    files.put(
        "apply.ktr",
        new Canvas("apply", APPLY_NOTE, List.of(target))
            .step(settings(Stages.XML_INPUT))
            .step(settings(Stages.OUTPUT))
            .toTransformation());
    return GeneratedFolder.write(folder, files);
  }

  private Canvas cycle(String name, String note, List<KettleConnection> connections) {
    Canvas job = new Canvas(name, CYCLE_NOTE + note, connections).start();
    return location != null && location.isServer
        ? job.declare(Parameter.password("location"))
        : job;
  }

  private Canvas sourceSide(Canvas job) {
    return job.declare(READ)
        .entry("Swap", swap(SwapAuxiliaryTables.SEAL))
        .transformation("Extract to XML", "extract.ktr")
        .entry("Send", transfer(TransferBatches.SEND))
        .entry("Release", swap(SwapAuxiliaryTables.RELEASE_SENT));
  }

  private Canvas targetSide(Canvas job) {
    return job.entry("Receive", transfer(TransferBatches.RECEIVE))
        .transformation("Apply", "apply.ktr")
        .lastEntry(
            "Acknowledge",
            transfer(TransferBatches.ACKNOWLEDGE),
            "Not every batch was applied: see the error above.");
  }

  /** The tables come from the partition step. */
  private Settings input() {
    return cleared(
        settings(Stages.INPUT),
        CommonSettings.SCHEMAS,
        CommonSettings.INCLUDE,
        CommonSettings.EXCLUDE);
  }

  private Settings swap(String action) {
    Settings settings = settings(Stages.SWAP).with(SwapAuxiliaryTables.ACTION, action);
    return action.equals(SwapAuxiliaryTables.RELEASE_APPLIED) ? settings : withoutTarget(settings);
  }

  private Settings transfer(String action) {
    Settings settings = settings(Stages.TRANSFER).with(TransferBatches.ACTION, action);
    return action.equals(TransferBatches.SEND)
        ? withoutTarget(settings)
        : cleared(settings, CommonSettings.SOURCE, CommonSettings.FOLLOWER);
  }

  private static Settings withoutTarget(Settings settings) {
    return cleared(settings, CommonSettings.TARGET, CommonSettings.TARGET_SCHEMA);
  }

  private static Settings cleared(Settings settings, Setting... unused) {
    Settings result = settings;
    for (Setting setting : unused) {
      result = result.with(setting, "");
    }
    return result;
  }

  private Settings settings(Stage stage) {
    Settings settings = Settings.defaults(stage);
    for (Setting setting : stage.settings()) {
      settings = settings.with(setting, valueOf(setting));
    }
    return settings;
  }

  private String valueOf(Setting setting) {
    if (setting.equals(CommonSettings.LOCATION)) {
      return location == null ? Canvas.OWN_FOLDER + "/batches" : KettleText.literal(location.text);
    }
    if (setting.equals(CommonSettings.FOLLOWER)) {
      // Named as export and sync would name it, so that they and these jobs can take over from each
      // other.
      return KettleText.literal(
          tables.defaultFollower(location == null ? targetAddress : location.description));
    }
    String value = values.get(setting);
    return value == null ? setting.defaultValue() : KettleText.literal(value);
  }
}
