/** Cycles at an interval, for as long as the process lives. */
@NullMarked
package io.tableset.cli.repeat;

import org.jspecify.annotations.NullMarked;
