package io.tableset.cli;

/**
 * A command that does something, once its options are filled from the arguments and the config
 * file. To add one, list its class in {@link TablesetCommand}.
 */
interface Action {
  /** Returns the exit status, or throws a {@link io.tableset.TablesetException}. */
  int run(Invocation invocation);
}
