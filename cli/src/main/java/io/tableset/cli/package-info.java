/** The commands. Each reads its options, calls the engine and prints what came of it. */
@NullMarked
package io.tableset.cli;

import org.jspecify.annotations.NullMarked;
