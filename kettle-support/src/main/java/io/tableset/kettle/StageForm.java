package io.tableset.kettle;

import static java.util.stream.Collectors.toList;

import io.tableset.stage.Setting;
import io.tableset.stage.Settings;
import io.tableset.stage.Stage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CCombo;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.MessageBox;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.base.AbstractMeta;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.ui.core.PropsUI;
import org.pentaho.di.ui.core.widget.TextVar;

/** The dialog of every step and job entry, built from its stage's description. */
public final class StageForm {
  private static final int FIELD_WIDTH = 380;
  private static final int BUTTON_WIDTH = 88;
  private static final int MARGIN = 14;

  private final AbstractMeta owner;
  private final Settings before;
  private final Shell shell;
  private final Text name;
  private final Map<Setting, Supplier<String>> inputs = new LinkedHashMap<>();
  private @Nullable Answer answer;

  /**
   * Builds the form.
   *
   * @param owner the job or transformation, for its connections and variables
   * @param nameLabel what Kettle calls the name of such a stage
   */
  public StageForm(
      Shell parent,
      AbstractMeta owner,
      String nameLabel,
      String currentName,
      KettleSettings settings) {
    this.owner = owner;
    before = settings.settings();
    Stage stage = before.stage();
    shell = styled(new Shell(parent, SWT.DIALOG_TRIM | SWT.RESIZE | SWT.APPLICATION_MODAL));
    shell.setText(stage.name());
    shell.setImage(parent.getImage());
    GridLayout layout = new GridLayout(2, false);
    layout.marginWidth = MARGIN;
    layout.marginHeight = MARGIN;
    layout.horizontalSpacing = MARGIN;
    shell.setLayout(layout);

    Label description = styled(new Label(shell, SWT.WRAP));
    description.setText(stage.description());
    description.setLayoutData(filling(2));
    addLabel(nameLabel, "Its name on the canvas.");
    name = styled(new Text(shell, SWT.SINGLE | SWT.BORDER));
    name.setText(currentName);
    name.setLayoutData(filling(1));
    new Label(shell, SWT.SEPARATOR | SWT.HORIZONTAL).setLayoutData(filling(2));
    for (Setting setting : stage.settings()) {
      addLabel(setting.label(), setting.help());
      inputs.put(setting, addInput(setting));
    }
    addButtons();
  }

  /** Shows it until it is closed. There is an answer only after OK. */
  public Optional<Answer> open() {
    shell.pack();
    shell.setMinimumSize(shell.getSize());
    Rectangle around = shell.getParent().getBounds();
    shell.setLocation(
        around.x + (around.width - shell.getSize().x) / 2,
        around.y + Math.max(0, around.height - shell.getSize().y) / 3);
    shell.open();
    name.selectAll();
    name.setFocus();
    Display display = shell.getDisplay();
    while (!shell.isDisposed()) {
      if (!display.readAndDispatch()) {
        display.sleep();
      }
    }
    return Optional.ofNullable(answer);
  }

  private void addLabel(String text, String help) {
    Label label = styled(new Label(shell, SWT.RIGHT));
    label.setText(text);
    label.setToolTipText(help);
    label.setLayoutData(new GridData(SWT.END, SWT.CENTER, false, false));
  }

  private Supplier<String> addInput(Setting setting) {
    switch (setting.type()) {
      case CONNECTION:
        return addCombo(
            setting, owner.getDatabases().stream().map(DatabaseMeta::getName).collect(toList()));
      case CHOICE:
        return addCombo(setting, setting.choices());
      default:
        TextVar text = styled(new TextVar(owner, shell, SWT.SINGLE | SWT.BORDER, setting.help()));
        text.setText(before.get(setting));
        text.setLayoutData(filling(1));
        return text::getText;
    }
  }

  /** It can be typed in, so that it can hold a variable. */
  private Supplier<String> addCombo(Setting setting, List<String> items) {
    CCombo combo = styled(new CCombo(shell, SWT.BORDER));
    combo.setItems(items.toArray(new String[0]));
    combo.setText(before.get(setting));
    combo.setToolTipText(setting.help());
    combo.setLayoutData(filling(1));
    return combo::getText;
  }

  private void addButtons() {
    Composite row = styled(new Composite(shell, SWT.NONE));
    row.setLayout(new GridLayout(2, true));
    row.setLayoutData(new GridData(SWT.CENTER, SWT.END, true, true, 2, 1));
    shell.setDefaultButton(addButton(row, "&OK", this::accept));
    addButton(row, "&Cancel", shell::dispose);
  }

  private static Button addButton(Composite row, String text, Runnable action) {
    Button button = new Button(row, SWT.PUSH);
    button.setText(text);
    button.setLayoutData(new GridData(BUTTON_WIDTH, SWT.DEFAULT));
    button.addListener(SWT.Selection, event -> action.run());
    return button;
  }

  private void accept() {
    if (name.getText().isBlank()) {
      MessageBox box = new MessageBox(shell, SWT.OK | SWT.ICON_ERROR);
      box.setText(shell.getText());
      box.setMessage("The name is empty: fill it in.");
      box.open();
      return;
    }
    Settings after = before;
    for (Map.Entry<Setting, Supplier<String>> input : inputs.entrySet()) {
      after = after.with(input.getKey(), input.getValue().get());
    }
    answer = new Answer(name.getText(), KettleSettings.of(after, owner.getDatabases()));
    shell.dispose();
  }

  private static GridData filling(int columns) {
    GridData data = new GridData(SWT.FILL, SWT.CENTER, true, false, columns, 1);
    data.widthHint = FIELD_WIDTH;
    return data;
  }

  private static <C extends Control> C styled(C control) {
    PropsUI.getInstance().setLook(control);
    return control;
  }

  /** What the form held when the user pressed OK. */
  public static final class Answer {
    private final String name;
    private final KettleSettings settings;

    private Answer(String name, KettleSettings settings) {
      this.name = name;
      this.settings = settings;
    }

    public String name() {
      return name;
    }

    public KettleSettings settings() {
      return settings;
    }
  }
}
