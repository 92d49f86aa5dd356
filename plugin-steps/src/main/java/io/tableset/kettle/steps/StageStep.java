package io.tableset.kettle.steps;

import io.tableset.UsageException;
import io.tableset.stage.Settings;
import io.tableset.stage.StepStage;
import org.pentaho.di.core.row.RowMetaInterface;
import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.BaseStep;
import org.pentaho.di.trans.step.StepDataInterface;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.StepMetaInterface;

/** Runs a stage as a Kettle step, all of it in the first call for a row. */
final class StageStep extends BaseStep {
  private final StepStage stage;
  private final Settings settings;
  private final RowMetaInterface fields;
  private volatile boolean outputEnded;

  StageStep(
      StepMeta step,
      StepDataInterface data,
      int copy,
      TransMeta definition,
      Trans running,
      StepStage stage,
      Settings settings,
      RowMetaInterface fields) {
    super(step, data, copy, definition, running);
    this.stage = stage;
    this.settings = settings;
    this.fields = fields;
  }

  @Override
  public boolean processRow(StepMetaInterface meta, StepDataInterface data) {
    KettleStepHost host = new KettleStepHost(this, fields);
    boolean succeeded =
        host.attempt(
            () -> {
              if (getStepMeta().getCopies() > 1) {
                throw new UsageException(
                    "This step needs all of its rows in one place: set its number of copies to 1.");
              }
              stage.run(settings, host);
            });
    // The error comes first: the next step looks for one as soon as its input ends.
    if (!succeeded && !isStopped()) {
      setErrors(1);
      stopAll();
    }
    endOutput();
    return false;
  }

  void endOutput() {
    outputEnded = true;
    setOutputDone();
  }

  boolean hasEndedOutput() {
    return outputEnded;
  }
}
