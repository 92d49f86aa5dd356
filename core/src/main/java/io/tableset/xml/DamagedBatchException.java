package io.tableset.xml;

import io.tableset.TablesetException;

/** A batch's files are not what was sent: absent, cut short or altered. Another copy may do. */
public final class DamagedBatchException extends TablesetException {
  private static final long serialVersionUID = 1L;

  DamagedBatchException(BatchName batch, String fault) {
    super("The files of " + batch + " are damaged: " + fault + ".");
  }
}
