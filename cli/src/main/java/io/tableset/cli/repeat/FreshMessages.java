package io.tableset.cli.repeat;

import io.tableset.cli.console.Console;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;

/** Says what the cycle before has not said, and leaves the rest to {@code --verbose}. */
final class FreshMessages {
  /**
   * Each attempt has a connection and a batch number of its own, though its trouble is the same.
   */
  private static final Pattern OF_ONE_ATTEMPT = Pattern.compile("(?i)\\b(conn=|batch )\\d+");

  private final Console console;
  private Set<String> lastCycle = Set.of();
  private Set<String> thisCycle = new HashSet<>();

  FreshMessages(Console console) {
    this.console = console;
  }

  synchronized void beginCycle() {
    lastCycle = thisCycle;
    thisCycle = new HashSet<>();
  }

  void note(String message) {
    say(message, message);
  }

  void failure(String message) {
    say(message, OF_ONE_ATTEMPT.matcher(message).replaceAll("$1"));
  }

  private synchronized void say(String message, String gist) {
    thisCycle.add(gist);
    if (lastCycle.contains(gist)) {
      console.detail(message);
    } else {
      console.say(message);
    }
  }
}
