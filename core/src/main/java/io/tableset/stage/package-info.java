/**
 * Each step and job entry, described once and free of any host. Saved XML, dialogs, generated files
 * and the reference page all come from these descriptions.
 */
@NullMarked
package io.tableset.stage;

import org.jspecify.annotations.NullMarked;
