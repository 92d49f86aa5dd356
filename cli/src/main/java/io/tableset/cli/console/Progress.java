package io.tableset.cli.console;

import io.tableset.Monitor;
import io.tableset.text.Counts;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Follows one run of the engine: its notes as messages, and its rows as a bar on a terminal. */
final class Progress implements Monitor {
  private static final int BAR_CELLS = 20;
  private static final long NANOS_BETWEEN_DRAWINGS = TimeUnit.MILLISECONDS.toNanos(100);

  private final Console console;
  private final StopSignals signals;
  private final Consumer<String> notes;
  private String phase = "";
  private long expected;
  private long rows;
  private long nextDrawing;

  Progress(Console console, StopSignals signals, Consumer<String> notes) {
    this.notes = notes;
    this.console = console;
    this.signals = signals;
  }

  @Override
  public void note(String message) {
    notes.accept(message);
  }

  @Override
  public synchronized void phase(String name) {
    phase = name;
    expected = 0;
    rows = 0;
    nextDrawing = System.nanoTime();
    console.detail(name);
    console.showStatus(name);
  }

  @Override
  public synchronized void expectRows(long estimate) {
    expected = estimate;
  }

  @Override
  public synchronized void addRows(long count) {
    rows += count;
    if (console.isTerminal() && System.nanoTime() - nextDrawing >= 0) {
      nextDrawing = System.nanoTime() + NANOS_BETWEEN_DRAWINGS;
      console.showStatus(phase + bar() + " " + Counts.of(rows, "row"));
    }
  }

  /** The total is only the catalog's guess, so a bar is never full, and goes if it is far off. */
  private String bar() {
    if (expected <= 0 || rows > expected * 1.2) {
      return ":";
    }
    int percent = (int) Math.min(99, 100 * rows / expected);
    int filled = percent * BAR_CELLS / 100;
    return " [" + "#".repeat(filled) + "-".repeat(BAR_CELLS - filled) + "] " + percent + "%";
  }

  @Override
  public boolean stopRequested() {
    return signals.stopRequested();
  }
}
