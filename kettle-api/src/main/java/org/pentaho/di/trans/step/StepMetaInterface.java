package org.pentaho.di.trans.step;

import org.pentaho.di.trans.Trans;
import org.pentaho.di.trans.TransMeta;

/** The settings of a step. */
public interface StepMetaInterface {
  void setDefault();

  StepInterface getStep(
      StepMeta step, StepDataInterface data, int copy, TransMeta definition, Trans running);

  StepDataInterface getStepData();
}
