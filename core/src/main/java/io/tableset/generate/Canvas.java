package io.tableset.generate;

import static java.util.stream.Collectors.toList;

import io.tableset.stage.Settings;
import io.tableset.stage.Xml;
import java.util.ArrayList;
import java.util.List;

/** Kettle's XML for a job or a transformation that is one row of boxes under a note. */
final class Canvas {
  private static final int LEFT = 48;
  private static final int FIRST_BOX_X = 112;
  private static final int BOX_DISTANCE = 208;
  private static final int BOX_Y = 192;

  private final String name;
  private final String note;
  private final List<KettleConnection> connections;
  private final List<Xml> boxes = new ArrayList<>();
  private final List<Xml> hops = new ArrayList<>();
  private String lastBox = "";

  Canvas(String name, String note, List<KettleConnection> connections) {
    this.name = name;
    this.note = note;
    this.connections = connections;
  }

  Canvas step(Settings settings) {
    String stepName = settings.stage().name();
    // Copying, not distributing: a second hop that a user adds must not take half of the rows.
    Xml step =
        new Xml("step")
            .add("name", stepName)
            .add("type", settings.stage().id())
            .add("distribute", "N")
            .add("copies", 1)
            .add(settings.toXml())
            .add(placed(new Xml("GUI")));
    return append(stepName, step, hopTo(stepName, true));
  }

  Canvas start() {
    return append("Start", entry("Start", "SPECIAL").add("start", "Y"), new Xml("hop"));
  }

  /** An entry that runs a transformation from the job's own folder. */
  Canvas transformation(String entryName, String file) {
    Xml entry =
        entry(entryName, "TRANS")
            .add("specification_method", "filename")
            .add("filename", "${Internal.Entry.Current.Directory}/" + file)
            .add("wait_until_finished", "Y")
            .add(new Xml("parameters").add("pass_all_parameters", "Y"));
    return append(entryName, entry, onSuccess(hopTo(entryName, true)));
  }

  /** An entry behind a disabled hop, for the user to switch on. */
  Canvas optionalEntry(Settings settings) {
    String entryName = settings.stage().name();
    return append(
        entryName,
        entry(entryName, settings.stage().id()).add(settings.toXml()),
        onSuccess(hopTo(entryName, false)));
  }

  private Xml entry(String entryName, String type) {
    return placed(new Xml("entry").add("name", entryName).add("type", type).add("nr", 0));
  }

  private Xml placed(Xml box) {
    return box.add("xloc", FIRST_BOX_X + BOX_DISTANCE * boxes.size())
        .add("yloc", BOX_Y)
        .add("draw", "Y");
  }

  private Xml hopTo(String box, boolean enabled) {
    return new Xml("hop").add("from", lastBox).add("to", box).add("enabled", enabled ? "Y" : "N");
  }

  private Xml onSuccess(Xml hop) {
    boolean fromStart = boxes.size() == 1;
    return hop.add("from_nr", 0)
        .add("to_nr", 0)
        .add("evaluation", "Y")
        .add("unconditional", fromStart ? "Y" : "N");
  }

  private Canvas append(String boxName, Xml box, Xml hopToIt) {
    if (!boxes.isEmpty()) {
      hops.add(hopToIt);
    }
    boxes.add(box);
    lastBox = boxName;
    return this;
  }

  Xml toTransformation() {
    // With thread priorities on, Kettle sleeps whenever a buffer is nearly full or empty.
    Xml info = described(new Xml("info")).add("using_thread_priorities", "N");
    Xml transformation =
        withNoteAndConnections(new Xml("transformation").add(info)).add(group("order", hops));
    boxes.forEach(transformation::add);
    return transformation;
  }

  Xml toJob() {
    return withNoteAndConnections(described(new Xml("job")))
        .add(group("entries", boxes))
        .add(group("hops", hops));
  }

  private Xml described(Xml element) {
    return element
        .add("name", name)
        .add(
            group(
                "parameters",
                connections.stream().map(KettleConnection::passwordParameter).collect(toList())));
  }

  private Xml withNoteAndConnections(Xml root) {
    // "heigth" is Kettle's spelling. Spoon grows a note to fit its text.
    root.add(
        new Xml("notepads")
            .add(
                new Xml("notepad")
                    .add("note", note)
                    .add("xloc", LEFT)
                    .add("yloc", 32)
                    .add("width", 560)
                    .add("heigth", 96)));
    connections.forEach(connection -> root.add(connection.toXml()));
    return root;
  }

  private static Xml group(String groupName, List<Xml> members) {
    Xml group = new Xml(groupName);
    members.forEach(group::add);
    return group;
  }
}
