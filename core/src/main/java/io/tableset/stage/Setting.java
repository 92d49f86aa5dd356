package io.tableset.stage;

import java.util.List;

/** One thing that a user can set in a stage. Its value is always kept as text. */
public final class Setting {
  /** How the text is read, and so how a dialog asks for it. */
  public enum Type {
    /** The name of one of the host's connections. */
    CONNECTION,
    TEXT,
    /** See {@link NameList}. */
    LIST,
    NUMBER,
    /** The name of a field of the incoming rows. */
    FIELD,
    /** One of {@link Setting#choices()}. */
    CHOICE
  }

  private final String key;
  private final Type type;
  private final String label;
  private final String help;
  private final String defaultValue;
  private final List<String> choices;

  private Setting(
      String key, Type type, String label, String help, String defaultValue, List<String> choices) {
    this.key = key;
    this.type = type;
    this.label = label;
    this.help = help;
    this.defaultValue = defaultValue;
    this.choices = choices;
  }

  /** A setting that is empty by default. */
  static Setting of(String key, Type type, String label, String help) {
    return new Setting(key, type, label, help, "", List.of());
  }

  /** The first choice is the default. */
  static Setting choice(String key, String label, String help, String... choices) {
    return new Setting(key, Type.CHOICE, label, help, choices[0], List.of(choices));
  }

  Setting withDefault(String value) {
    return new Setting(key, type, label, help, value, choices);
  }

  /** The name under which it is saved. Users' files hold it, so it never changes. */
  public String key() {
    return key;
  }

  public Type type() {
    return type;
  }

  public String label() {
    return label;
  }

  public String help() {
    return help;
  }

  public String defaultValue() {
    return defaultValue;
  }

  public List<String> choices() {
    return choices;
  }
}
