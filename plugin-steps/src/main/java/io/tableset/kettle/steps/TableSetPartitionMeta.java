package io.tableset.kettle.steps;

import io.tableset.kettle.Plugin;
import io.tableset.stage.Stages;
import io.tableset.stage.TableSetPartition;
import org.pentaho.di.core.annotations.Step;

/** Registers {@link TableSetPartition} with Kettle. */
@Step(
    id = TableSetPartition.ID,
    name = TableSetPartition.NAME,
    description = TableSetPartition.DESCRIPTION,
    image = "io/tableset/kettle/steps/partition.svg",
    categoryDescription = Stages.CATEGORY,
    classLoaderGroup = Plugin.CLASS_LOADER_GROUP)
public final class TableSetPartitionMeta extends StageStepMeta {
  public TableSetPartitionMeta() {
    super(Stages.PARTITION);
  }
}
