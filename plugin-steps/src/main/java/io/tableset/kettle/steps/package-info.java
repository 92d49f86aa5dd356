/** Kettle's steps. Each names a stage, and holds no logic. */
@NullMarked
package io.tableset.kettle.steps;

import org.jspecify.annotations.NullMarked;
