package io.tableset.kettle.steps;

import io.tableset.kettle.Plugin;
import io.tableset.stage.Stages;
import io.tableset.stage.XmlBatchOutput;
import org.pentaho.di.core.annotations.Step;

/** Registers {@link XmlBatchOutput} with Kettle. */
@Step(
    id = XmlBatchOutput.ID,
    name = XmlBatchOutput.NAME,
    description = XmlBatchOutput.DESCRIPTION,
    image = "io/tableset/kettle/steps/xml-output.svg",
    categoryDescription = Stages.CATEGORY,
    classLoaderGroup = Plugin.CLASS_LOADER_GROUP)
public final class XmlBatchOutputMeta extends StageStepMeta {
  public XmlBatchOutputMeta() {
    super(Stages.XML_OUTPUT);
  }
}
