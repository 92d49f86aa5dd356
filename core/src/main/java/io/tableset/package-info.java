/** What every part of the engine shares: its errors, and the monitor that a host watches it by. */
@NullMarked
package io.tableset;

import org.jspecify.annotations.NullMarked;
