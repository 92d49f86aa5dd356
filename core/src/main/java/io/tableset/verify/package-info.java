/**
 * Compares two sets of rows by value. Neither side is sorted, since no two makes sort alike: rows
 * are summed into buckets by key, and only the buckets that differ are read again.
 */
@NullMarked
package io.tableset.verify;

import org.jspecify.annotations.NullMarked;
