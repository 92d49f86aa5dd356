package io.tableset;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** A failure whose message is written for the user: what failed, where, and what to do. */
public class TablesetException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TablesetException(String message) {
    super(message);
  }

  public TablesetException(String message, @Nullable Throwable cause) {
    super(message, cause);
  }

  @Override
  public String getMessage() {
    return requireNonNull(super.getMessage());
  }
}
