/** An FTP server inside the process, for the demo and for tests. */
@NullMarked
package io.tableset.ftp;

import org.jspecify.annotations.NullMarked;
