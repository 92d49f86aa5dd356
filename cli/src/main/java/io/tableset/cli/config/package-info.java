/** Options that stand in a YAML file. */
@NullMarked
package io.tableset.cli.config;

import org.jspecify.annotations.NullMarked;
