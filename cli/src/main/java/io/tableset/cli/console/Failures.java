package io.tableset.cli.console;

import io.tableset.TablesetException;
import java.io.PrintWriter;
import java.io.StringWriter;

/** The words for whatever ended a run or a cycle. */
public final class Failures {
  private Failures() {}

  public static String sentence(Throwable failure) {
    if (failure instanceof TablesetException) {
      return String.valueOf(failure.getMessage());
    }
    return failure instanceof OutOfMemoryError
        ? "Java ran out of memory: give it more, as in JAVA_OPTS=-Xmx2g."
        : "Tableset failed unexpectedly (" + failure + "); --verbose shows where.";
  }

  public static String trace(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }
}
