/** The process's surroundings: its two streams, the terminal and signals. */
@NullMarked
package io.tableset.cli.console;

import org.jspecify.annotations.NullMarked;
