package io.tableset.kettle;

/** What the plugin annotations of all steps and entries agree on. */
public final class Plugin {
  /** One class loader for both plugin jars, and so one H2: two could not share a database. */
  public static final String CLASS_LOADER_GROUP = "tableset";

  private Plugin() {}
}
