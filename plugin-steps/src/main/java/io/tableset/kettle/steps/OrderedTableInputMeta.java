package io.tableset.kettle.steps;

import io.tableset.kettle.Plugin;
import io.tableset.stage.OrderedTableInput;
import io.tableset.stage.Stages;
import org.pentaho.di.core.annotations.Step;

/** Registers {@link OrderedTableInput} with Kettle. */
@Step(
    id = OrderedTableInput.ID,
    name = OrderedTableInput.NAME,
    description = OrderedTableInput.DESCRIPTION,
    image = "io/tableset/kettle/steps/input.svg",
    categoryDescription = Stages.CATEGORY,
    classLoaderGroup = Plugin.CLASS_LOADER_GROUP)
public final class OrderedTableInputMeta extends StageStepMeta {
  public OrderedTableInputMeta() {
    super(Stages.INPUT);
  }
}
