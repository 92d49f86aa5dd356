package io.tableset.kettle.steps;

import io.tableset.kettle.StageForm;
import java.util.Optional;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.repository.Repository;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.StepDialogInterface;
import org.pentaho.metastore.api.IMetaStore;

/** Opens the shared form for any of our steps. */
public final class StageStepDialog implements StepDialogInterface {
  private final StageStepMeta meta;
  private final StageForm form;

  /** Spoon looks for exactly these parameters. */
  public StageStepDialog(Shell parent, Object meta, TransMeta transformation, String name) {
    this.meta = (StageStepMeta) meta;
    form = new StageForm(parent, transformation, "Step name", name, this.meta.settings());
  }

  /** Returns the step's name, or null after Cancel. */
  @Override
  public @Nullable String open() {
    Optional<StageForm.Answer> answer = form.open();
    answer.ifPresent(accepted -> meta.change(accepted.settings()));
    return answer.map(StageForm.Answer::name).orElse(null);
  }

  @Override
  public void setRepository(Repository repository) {}

  @Override
  public void setMetaStore(IMetaStore metaStore) {}
}
