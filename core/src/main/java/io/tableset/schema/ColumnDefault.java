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

  private final Form form;
  private final String text;

  public ColumnDefault(Form form, String text) {
    this.form = form;
    this.text = text;
  }

  public Form form() {
    return form;
  }

  /** A constant in its kind's text form; otherwise the SQL as the catalog has it. */
  public String text() {
    return text;
  }
}
