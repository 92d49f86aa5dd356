/**
 * Gets batches from one machine to another, in order and once each, over a location that may lose,
 * tear or repeat files. It knows no database. docs/files.md describes the protocol.
 */
@NullMarked
package io.tableset.mailbox;

import org.jspecify.annotations.NullMarked;
