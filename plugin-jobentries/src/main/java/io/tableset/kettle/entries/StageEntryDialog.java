package io.tableset.kettle.entries;

import io.tableset.kettle.StageForm;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.job.JobMeta;
import org.pentaho.di.job.entry.JobEntryDialogInterface;
import org.pentaho.di.job.entry.JobEntryInterface;
import org.pentaho.di.repository.Repository;
import org.pentaho.metastore.api.IMetaStore;

/** Opens the shared form for any of our job entries. */
public final class StageEntryDialog implements JobEntryDialogInterface {
  private final StageEntry entry;
  private final StageForm form;

  /** Spoon looks for exactly these parameters. */
  public StageEntryDialog(
      Shell parent, JobEntryInterface entry, Repository repository, JobMeta job) {
    this.entry = (StageEntry) entry;
    String name = Objects.toString(this.entry.getName(), "");
    form = new StageForm(parent, job, "Entry name", name, this.entry.settings());
  }

  /** Returns the entry, or null after Cancel. */
  @Override
  public @Nullable JobEntryInterface open() {
    Optional<StageForm.Answer> answer = form.open();
    answer.ifPresent(accepted -> entry.change(accepted.name(), accepted.settings()));
    return answer.isPresent() ? entry : null;
  }

  @Override
  public void setMetaStore(IMetaStore metaStore) {}
}
