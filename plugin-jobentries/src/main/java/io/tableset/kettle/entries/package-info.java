/** Kettle's job entries. Each names a stage, and holds no logic. */
@NullMarked
package io.tableset.kettle.entries;

import org.jspecify.annotations.NullMarked;
