/**
 * The second way to produce a batch: triggers record which rows changed, and an extraction reads
 * those rows as they are now.
 *
 * <p>An extraction reads the auxiliary tables and the main tables in one snapshot, and stamps the
 * auxiliary rows that it is the first to see with its number, the cut. A follower that has got as
 * far as one cut needs the rows with a later stamp or none, however long their transactions were
 * open. Rows are released once every follower has them.
 */
@NullMarked
package io.tableset.capture;

import org.jspecify.annotations.NullMarked;
