package io.tableset.schema;

/** What a column gets when an insert leaves it out. */
public final class ColumnDefault {
  /** The forms that a default takes. All but an expression carry over to any make. */
  public enum Form {
    CONSTANT,
    NOW,
    TODAY,
    EXPRESSION
  }

  private static final String DAY = "(?!0000)\\d{4}-(?!00)\\d\\d-(?!00)\\d\\d";
  private static final String TIME_OF_DAY = "([01]\\d|2[0-3]):\\d\\d:\\d\\d(\\.\\d{1,6})?";

  private final Form form;
  private final String text;

  private ColumnDefault(Form form, String text) {
    this.form = form;
    this.text = text;
  }

  public static ColumnDefault expression(String sql) {
    return new ColumnDefault(Form.EXPRESSION, sql);
  }

  /** The current time, or just the date. It counts as an expression in a column of neither. */
  public static ColumnDefault clock(Kind kind, boolean withTime, String sql) {
    boolean dated = kind == Kind.DATE || kind == Kind.TIMESTAMP || kind == Kind.INSTANT;
    return new ColumnDefault(
        !dated ? Form.EXPRESSION : withTime && kind != Kind.DATE ? Form.NOW : Form.TODAY, sql);
  }

  /** A constant. It counts as an expression if some make would not take it, like '0000-00-00'. */
  public static ColumnDefault constant(Kind kind, String text) {
    if (kind == Kind.BOOLEAN && text.matches("(?i)true|false")) {
      return new ColumnDefault(Form.CONSTANT, text.equalsIgnoreCase("true") ? "1" : "0");
    }
    return new ColumnDefault(isPortable(kind, text) ? Form.CONSTANT : Form.EXPRESSION, text);
  }

  private static boolean isPortable(Kind kind, String text) {
    switch (kind) {
      case BOOLEAN:
        return text.matches("[01]");
      case DATE:
        return text.matches(DAY);
      case TIME:
        return text.matches(TIME_OF_DAY);
      case TIMESTAMP:
      case INSTANT:
        return text.matches(DAY + "( " + TIME_OF_DAY + ")?");
      case BINARY:
        return false;
      default:
        return kind.isNumber()
            ? text.matches("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?")
            : !text.contains("\0");
    }
  }

  public Form form() {
    return form;
  }

  /** A constant in its kind's text form; otherwise the SQL as the catalog has it. */
  public String text() {
    return text;
  }
}
