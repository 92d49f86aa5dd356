package io.tableset.stage;

import java.util.stream.Stream;

/** The settings that several stages have. Each mirrors the command line's option of that name. */
public final class CommonSettings {
  public static final Setting SOURCE =
      Setting.of("source", Setting.Type.CONNECTION, "Source connection", "The database to read.");
  public static final Setting SCHEMAS =
      Setting.of(
          "schemas",
          Setting.Type.LIST,
          "Schemas",
          "Source schemas, separated by commas. Empty means the connection's own.");
  public static final Setting INCLUDE =
      Setting.of(
          "include",
          Setting.Type.LIST,
          "Include tables",
          "Patterns with * and ?, separated by commas. Empty means every table.");
  public static final Setting EXCLUDE =
      Setting.of(
          "exclude", Setting.Type.LIST, "Exclude tables", "Patterns of tables to leave out.");
  public static final Setting TARGET =
      Setting.of(
          "target",
          Setting.Type.CONNECTION,
          "Target connection",
          "The database that the tables go to.");
  public static final Setting TARGET_SCHEMA =
      Setting.of(
          "target_schema",
          Setting.Type.TEXT,
          "Target schema",
          "One schema for all tables. Empty lets the source's schemas decide.");
  public static final Setting JOBS =
      Setting.of(
          "jobs",
          Setting.Type.NUMBER,
          "Parallel jobs",
          "Connections that work side by side, 1 to 64. Empty means one for each processor, 2 to 8.");

  public static final Setting FOLLOWER =
      Setting.of(
          "follower",
          Setting.Type.TEXT,
          "Follower",
          "The name under which the source keeps changes for one target. Give every stage of an exchange the same.");
  public static final Setting LOCATION =
      Setting.of(
          "location",
          Setting.Type.TEXT,
          "Location",
          "Where batches are left and picked up: an absolute folder, or an ftp, ftps or sftp URL.");
  static final Setting LOCATION_PASSWORD =
      Setting.of(
              "location_password",
              Setting.Type.TEXT,
              "Location password",
              "Keep it in a variable: this text is saved as it stands.")
          .withDefault("${TABLESET_LOCATION_PASSWORD}");
  static final Setting OUTBOX =
      Setting.of(
          "outbox",
          Setting.Type.TEXT,
          "Outbox folder",
          "An absolute folder that keeps the follower's batches until the target has them. Empty means that of the command export.");
  static final Setting INBOX =
      Setting.of(
          "inbox",
          Setting.Type.TEXT,
          "Inbox folder",
          "An absolute folder for the received batches. Empty means that of the command import for the location.");

  private CommonSettings() {}

  /** Those that choose a source's tables, and then these. */
  static Setting[] sourceAnd(Setting... others) {
    return Stream.concat(Stream.of(SOURCE, SCHEMAS, INCLUDE, EXCLUDE), Stream.of(others))
        .toArray(Setting[]::new);
  }
}
