package io.tableset.kettle.steps;

import io.tableset.kettle.Plugin;
import io.tableset.stage.Stages;
import io.tableset.stage.XmlBatchInput;
import org.pentaho.di.core.annotations.Step;

/** Registers {@link XmlBatchInput} with Kettle. */
@Step(
    id = XmlBatchInput.ID,
    name = XmlBatchInput.NAME,
    description = XmlBatchInput.DESCRIPTION,
    image = "io/tableset/kettle/steps/xml-input.svg",
    categoryDescription = Stages.CATEGORY,
    classLoaderGroup = Plugin.CLASS_LOADER_GROUP)
public final class XmlBatchInputMeta extends StageStepMeta {
  public XmlBatchInputMeta() {
    super(Stages.XML_INPUT);
  }
}
