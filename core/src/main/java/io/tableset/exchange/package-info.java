/** The use cases that hosts call: the command line, and the stages inside Kettle. */
@NullMarked
package io.tableset.exchange;

import org.jspecify.annotations.NullMarked;
