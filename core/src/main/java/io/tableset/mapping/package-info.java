/** Which target table and column each of the source's goes to, and the design of those missing. */
@NullMarked
package io.tableset.mapping;

import org.jspecify.annotations.NullMarked;
