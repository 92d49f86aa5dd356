package io.tableset.capture;

/** How much an extraction is to hold. */
public enum Extent {
  /**
   * The changes since the follower's given position, or everything if the source cannot tell them.
   */
  SINCE_PREVIOUS,
  /** The same, but the source's own record of the follower counts where it is the later one. */
  SINCE_RELEASED_OR_PREVIOUS,
  /** Every row. */
  FULL
}
