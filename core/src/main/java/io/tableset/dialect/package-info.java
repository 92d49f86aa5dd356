/**
 * What the engine asks of a make of database, and the connections that it asks through. Each make
 * answers in a package of its own below this one, and no vendor's SQL stands anywhere else.
 */
@NullMarked
package io.tableset.dialect;

import org.jspecify.annotations.NullMarked;
