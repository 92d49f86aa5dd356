package io.tableset.stage;

import java.util.List;

/** A step or a job entry. It holds no state, so one instance serves any number of runs. */
public abstract class Stage {
  private final String id;
  private final String name;
  private final String description;
  private final List<Setting> settings;

  Stage(String id, String name, String description, Setting... settings) {
    this.id = id;
    this.name = name;
    this.description = description;
    this.settings = List.of(settings);
  }

  /** What saved files call it. It never changes. */
  public String id() {
    return id;
  }

  public String name() {
    return name;
  }

  public String description() {
    return description;
  }

  /** In the order in which a dialog shows them. */
  public List<Setting> settings() {
    return settings;
  }

  @Override
  public String toString() {
    return name;
  }
}
