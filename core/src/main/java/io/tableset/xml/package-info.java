/** A batch as XML files, and back. docs/batch-format.md describes the format. */
@NullMarked
package io.tableset.xml;

import org.jspecify.annotations.NullMarked;
