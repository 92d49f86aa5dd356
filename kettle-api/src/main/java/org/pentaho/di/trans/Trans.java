package org.pentaho.di.trans;

import java.util.List;
import org.pentaho.di.job.Job;
import org.pentaho.di.trans.step.StepMetaDataCombi;

/** A running transformation. */
public class Trans {
  public native Job getParentJob();

  public native List<StepMetaDataCombi> getSteps();
}
