/** H2 2.2 and later, in any compatibility mode, with us as its only administrator. */
@NullMarked
package io.tableset.dialect.h2;

import org.jspecify.annotations.NullMarked;
