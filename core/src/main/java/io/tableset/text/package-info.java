/** Text for people to read, from names that may hold any character. */
@NullMarked
package io.tableset.text;

import org.jspecify.annotations.NullMarked;
