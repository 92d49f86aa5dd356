/** Carries files to and from a location: a folder, or a folder on an FTP, FTPS or SFTP server. */
@NullMarked
package io.tableset.transport;

import org.jspecify.annotations.NullMarked;
