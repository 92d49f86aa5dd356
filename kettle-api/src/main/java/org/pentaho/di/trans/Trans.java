package org.pentaho.di.trans;

import java.util.List;
import org.pentaho.di.trans.step.StepMetaDataCombi;

/** A running transformation. */
public class Trans {
  public native List<StepMetaDataCombi> getSteps();
}
