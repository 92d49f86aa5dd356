/** Writes Kettle jobs and transformations from the stage descriptions, without Kettle. */
@NullMarked
package io.tableset.generate;

import org.jspecify.annotations.NullMarked;
