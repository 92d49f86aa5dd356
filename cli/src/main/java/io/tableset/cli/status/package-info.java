/** How an exchange stands, for people and for monitoring. */
@NullMarked
package io.tableset.cli.status;

import org.jspecify.annotations.NullMarked;
