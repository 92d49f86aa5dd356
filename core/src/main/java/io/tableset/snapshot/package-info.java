/** The first way to produce a batch: every row of a database, as of one moment. */
@NullMarked
package io.tableset.snapshot;

import org.jspecify.annotations.NullMarked;
