package io.tableset.kettle.entries;

import io.tableset.kettle.Plugin;
import io.tableset.stage.Stages;
import io.tableset.stage.TransferBatches;
import org.pentaho.di.core.annotations.JobEntry;

/** Registers {@link TransferBatches} with Kettle. */
@JobEntry(
    id = TransferBatches.ID,
    name = TransferBatches.NAME,
    description = TransferBatches.DESCRIPTION,
    image = "io/tableset/kettle/entries/transfer.svg",
    categoryDescription = Stages.CATEGORY,
    classLoaderGroup = Plugin.CLASS_LOADER_GROUP)
public final class TransferBatchesEntry extends StageEntry {
  public TransferBatchesEntry() {
    super(Stages.TRANSFER);
  }
}
