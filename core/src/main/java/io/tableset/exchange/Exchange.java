package io.tableset.exchange;

import io.tableset.Monitor;
import io.tableset.UsageException;
import io.tableset.apply.LoadedTable;
import io.tableset.batch.Batch;
import io.tableset.verify.TableVerdict;
import java.util.List;

/** A source and a target that one machine can reach both of. */
public final class Exchange {
  private final Source source;
  private final Target target;
  private final int jobs;

  /** Each side gets up to that many working connections. */
  public Exchange(Source source, Target target, int jobs) {
    this.source = source;
    this.target = target;
    this.jobs = requireJobs(jobs);
  }

  /** One for each processor, within what a production server is unlikely to mind. */
  public static int defaultJobs() {
    return Math.max(2, Math.min(8, Runtime.getRuntime().availableProcessors()));
  }

  /** Returns the number, if it is one that a run can have. */
  public static int requireJobs(int jobs) {
    if (jobs < 1 || jobs > 64) {
      throw new UsageException("The number of jobs must be from 1 to 64, not " + jobs + ".");
    }
    return jobs;
  }

  /** The initial migration. */
  public List<LoadedTable> copy(Monitor monitor) {
    try (Batch batch = source.snapshot(jobs, monitor)) {
      return target.load(batch, jobs, monitor);
    }
  }

  /** A verdict for each table, in load order. */
  public List<TableVerdict> verify(Monitor monitor) {
    try (Batch batch = source.snapshot(jobs, monitor)) {
      return target.compare(batch, jobs, monitor);
    }
  }
}
