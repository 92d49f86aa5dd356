/** The paper's case study, on embedded databases. */
@NullMarked
package io.tableset.cli.demo;

import org.jspecify.annotations.NullMarked;
