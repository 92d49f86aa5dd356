package io.tableset.stage;

/** One field of the rows that a step puts out. */
public final class Field {
  /** What its values are, unless null. */
  public enum Type {
    /** A {@link String}. */
    TEXT,
    /** A {@link Long}. */
    INTEGER
  }

  private final String name;
  private final Type type;
  private final String help;

  private Field(String name, Type type, String help) {
    this.name = name;
    this.type = type;
    this.help = help;
  }

  static Field text(String name, String help) {
    return new Field(name, Type.TEXT, help);
  }

  static Field integer(String name, String help) {
    return new Field(name, Type.INTEGER, help);
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }

  public String help() {
    return help;
  }
}
