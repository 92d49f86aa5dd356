package io.tableset.kettle.steps;

import io.tableset.kettle.Plugin;
import io.tableset.stage.OrderedTableOutput;
import io.tableset.stage.Stages;
import org.pentaho.di.core.annotations.Step;

/** Registers {@link OrderedTableOutput} with Kettle. */
@Step(
    id = OrderedTableOutput.ID,
    name = OrderedTableOutput.NAME,
    description = OrderedTableOutput.DESCRIPTION,
    image = "io/tableset/kettle/steps/output.svg",
    categoryDescription = Stages.CATEGORY,
    classLoaderGroup = Plugin.CLASS_LOADER_GROUP)
public final class OrderedTableOutputMeta extends StageStepMeta {
  public OrderedTableOutputMeta() {
    super(Stages.OUTPUT);
  }
}
