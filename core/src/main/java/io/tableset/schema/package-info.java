/** Tables, columns and keys, described in terms that no make of database owns. */
@NullMarked
package io.tableset.schema;

import org.jspecify.annotations.NullMarked;
