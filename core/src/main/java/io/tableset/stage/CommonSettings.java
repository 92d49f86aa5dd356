package io.tableset.stage;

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

  private CommonSettings() {}

  /** Those of an entry that works on a source and a target. */
  static Setting[] all() {
    return new Setting[] {SOURCE, SCHEMAS, INCLUDE, EXCLUDE, TARGET, TARGET_SCHEMA, JOBS};
  }
}
