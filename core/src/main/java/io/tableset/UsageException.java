package io.tableset;

/** A request that is wrong whatever the databases hold, such as a URL that is not a JDBC URL. */
public final class UsageException extends TablesetException {
  private static final long serialVersionUID = 1L;

  public UsageException(String message) {
    super(message);
  }
}
