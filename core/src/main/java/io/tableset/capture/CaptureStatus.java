package io.tableset.capture;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How a source's capture stands. */
public final class CaptureStatus {
  private final String home;
  private final int tables;
  private final long keptChanges;
  private final List<Follower> followers;
  private final List<String> faults;

  CaptureStatus(
      String home, int tables, long keptChanges, List<Follower> followers, List<String> faults) {
    this.home = home;
    this.tables = tables;
    this.keptChanges = keptChanges;
    this.followers = followers;
    this.faults = faults;
  }

  /** The schema that holds its objects. */
  public String home() {
    return home;
  }

  public int tables() {
    return tables;
  }

  /** The rows in all auxiliary tables. */
  public long keptChanges() {
    return keptChanges;
  }

  public List<Follower> followers() {
    return followers;
  }

  /** A sentence for each selected table whose changes are not being captured. */
  public List<String> faults() {
    return faults;
  }

  /** One target that the source keeps changes for. */
  public static final class Follower {
    private final String name;
    private final long lastBatch;
    private final @Nullable Instant currentAt;
    private final long backlog;

    Follower(String name, long lastBatch, @Nullable Instant currentAt, long backlog) {
      this.name = name;
      this.lastBatch = lastBatch;
      this.currentAt = currentAt;
      this.backlog = backlog;
    }

    public String name() {
      return name;
    }

    /** The number of the last batch that was released, or 0. */
    public long lastBatch() {
      return lastBatch;
    }

    /** The captured changes that it lacks, before those of one row are folded. */
    public long backlog() {
      return backlog;
    }

    /** At most how old its oldest missing change is. Unknown before its first batch. */
    public Optional<Duration> lag() {
      return Optional.ofNullable(currentAt)
          .map(then -> backlog == 0 ? Duration.ZERO : Duration.between(then, Instant.now()));
    }
  }
}
