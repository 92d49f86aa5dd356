/** PostgreSQL 12 and later, through its own JDBC driver. */
@NullMarked
package io.tableset.dialect.postgresql;

import org.jspecify.annotations.NullMarked;
