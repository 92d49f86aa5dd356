/** Throwaway databases on real servers, and a comparison that shares no code with the engine. */
@NullMarked
package io.tableset.testing;

import org.jspecify.annotations.NullMarked;
