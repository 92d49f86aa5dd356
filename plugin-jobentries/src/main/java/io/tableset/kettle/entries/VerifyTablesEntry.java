package io.tableset.kettle.entries;

import io.tableset.kettle.Plugin;
import io.tableset.stage.Stages;
import io.tableset.stage.VerifyTables;
import org.pentaho.di.core.annotations.JobEntry;

/** Registers {@link VerifyTables} with Kettle. */
@JobEntry(
    id = VerifyTables.ID,
    name = VerifyTables.NAME,
    description = VerifyTables.DESCRIPTION,
    image = "io/tableset/kettle/entries/verify.svg",
    categoryDescription = Stages.CATEGORY,
    classLoaderGroup = Plugin.CLASS_LOADER_GROUP)
public final class VerifyTablesEntry extends StageEntry {
  public VerifyTablesEntry() {
    super(Stages.VERIFY);
  }
}
