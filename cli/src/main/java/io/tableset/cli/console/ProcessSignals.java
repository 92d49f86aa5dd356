package io.tableset.cli.console;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Ctrl-C and SIGTERM. The first asks the engine to stop and clean up; a second, or the end of a
 * grace period, ends the process.
 *
 * <p>A shutdown hook would not do: H2's own would close the target while we still tidy it.
 */
final class ProcessSignals implements StopSignals {
  private static final int GRACE_SECONDS = Integer.getInteger("tableset.stopSeconds", 30);

  private final AtomicBoolean listening = new AtomicBoolean();
  private final AtomicBoolean requested = new AtomicBoolean();

  @Override
  public boolean stopRequested() {
    return requested.get();
  }

  /** By reflection, because javac's warning about {@code sun.misc.Signal} cannot be suppressed. */
  @Override
  public void listen(Console console) {
    if (listening.getAndSet(true)) {
      return;
    }
    try {
      Class<?> signal = Class.forName("sun.misc.Signal");
      Class<?> handlerType = Class.forName("sun.misc.SignalHandler");
      Object handler =
          Proxy.newProxyInstance(
              ProcessSignals.class.getClassLoader(),
              new Class<?>[] {handlerType},
              (proxy, method, arguments) -> {
                onSignal(console);
                return null;
              });
      for (String name : List.of("INT", "TERM")) {
        signal
            .getMethod("handle", signal, handlerType)
            .invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
      }
    } catch (ReflectiveOperationException e) {
      console.detail(
          "This JVM passes on no signals, so Ctrl-C will leave the clean-up to the next run.");
    }
  }

  private void onSignal(Console console) {
    if (requested.getAndSet(true)) {
      giveUp(console);
      return;
    }
    console.say(
        "Stopping, and cleaning up for at most " + GRACE_SECONDS + " s. Ctrl-C now quits at once.");
    Executor later = CompletableFuture.delayedExecutor(GRACE_SECONDS, TimeUnit.SECONDS);
    later.execute(() -> giveUp(console));
  }

  private static void giveUp(Console console) {
    console.say("Stopped before the clean-up was done: the same command will finish the job.");
    Runtime.getRuntime().halt(1);
  }
}
