package io.tableset.stage;

import io.tableset.TablesetException;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A host that moves rows between steps. */
public interface StepHost extends Host {
  /** Whether any step leads to this one. */
  boolean hasInput();

  /**
   * Reads the input to its end, and shows these fields of each row as text. The list is valid only
   * during the call. A field that the rows lack is an error.
   */
  void readRows(List<String> fields, Consumer<List<@Nullable String>> action);

  /** Puts out a row with a value for each of {@link StepStage#fields()}. */
  void emit(@Nullable Object... values);

  /** Ends this step's output, and waits until the other steps have dealt with it. */
  void handOver();

  /** Whether any other step has failed or was told to stop. */
  boolean othersGaveUp();

  /** Reads like {@link #readRows}, and throws if the input ended only because the run broke off. */
  default void readAllRows(List<String> fields, Consumer<List<@Nullable String>> action) {
    readRows(fields, action);
    checkNotStopped();
    if (othersGaveUp()) {
      throw new TablesetException("Another step failed or was stopped, so this one did nothing.");
    }
  }
}
