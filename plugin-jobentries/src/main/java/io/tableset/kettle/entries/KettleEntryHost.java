package io.tableset.kettle.entries;

import io.tableset.kettle.KettleHost;
import org.pentaho.di.core.Result;
import org.pentaho.di.job.Job;
import org.pentaho.di.job.entry.JobEntryBase;

/** One run of a Kettle job entry, as a stage sees it. */
final class KettleEntryHost extends KettleHost {
  private final Job job;
  private long rowsRead;
  private long rowsWritten;

  KettleEntryHost(JobEntryBase entry) {
    super(
        entry,
        entry.getParentJob(),
        entry.getParentJob().getJobMeta().getDatabases(),
        entry.getLogChannel());
    job = entry.getParentJob();
  }

  @Override
  public boolean stopRequested() {
    return job.isStopped();
  }

  @Override
  public void countRead(long rows) {
    rowsRead += rows;
  }

  @Override
  public void countWritten(long rows) {
    rowsWritten += rows;
  }

  /** Fills in what the job's hops and later entries go by. */
  void report(boolean succeeded, Result result) {
    result.setResult(succeeded);
    result.setNrErrors(succeeded ? 0 : 1);
    result.setNrLinesInput(rowsRead);
    result.setNrLinesOutput(rowsWritten);
  }
}
