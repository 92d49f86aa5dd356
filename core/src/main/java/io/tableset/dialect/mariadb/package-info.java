/** MariaDB 10.6 and later, through its own JDBC driver. */
@NullMarked
package io.tableset.dialect.mariadb;

import org.jspecify.annotations.NullMarked;
