/** The table set partition: foreign-key levels, cycles, and the order that follows from them. */
@NullMarked
package io.tableset.plan;

import org.jspecify.annotations.NullMarked;
