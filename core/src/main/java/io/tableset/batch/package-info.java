/**
 * The batch: rows from one consistent point of a source, table by table.
 *
 * <p>Rows travel as UTF-8 lines. A tab stands between values, {@code \N} is NULL, and a backslash,
 * tab, line feed or carriage return in a value is written {@code \\}, {@code \t}, {@code \n} or
 * {@code \r}. The bulk loaders read this as it is, so between two databases no value becomes an
 * object. {@link io.tableset.schema.Kind} gives the text of each kind of value.
 */
@NullMarked
package io.tableset.batch;

import org.jspecify.annotations.NullMarked;
