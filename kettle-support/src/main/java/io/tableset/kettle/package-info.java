/** What Kettle's steps and job entries share. */
@NullMarked
package io.tableset.kettle;

import org.jspecify.annotations.NullMarked;
