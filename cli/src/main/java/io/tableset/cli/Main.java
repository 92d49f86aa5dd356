package io.tableset.cli;

import io.tableset.cli.console.Console;

/** The process's entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(new Invocation(Console.ofProcess(), System.getenv()).run(arguments));
  }
}
