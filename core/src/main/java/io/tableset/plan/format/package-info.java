/** A plan written out: as a table, CSV, JSON or a picture. */
@NullMarked
package io.tableset.plan.format;

import org.jspecify.annotations.NullMarked;
