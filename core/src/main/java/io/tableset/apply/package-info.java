/** The apply engine: puts a batch into a target with every constraint intact. */
@NullMarked
package io.tableset.apply;

import org.jspecify.annotations.NullMarked;
