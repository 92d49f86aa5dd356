package io.tableset.cli.config;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/**
 * The file given with {@code --config}. Its keys are the long options of any command, and the names
 * of commands, under which stand options for that command alone. It learns them from the parser, so
 * a new option or command needs nothing here.
 */
public final class ConfigFile {
  private final YamlFile file;
  private final Consumer<String> onValue;

  /** Each value goes to the listener before it is used, so that passwords in it can be hidden. */
  public ConfigFile(Path path, Map<String, String> environment, Consumer<String> onValue) {
    file = new YamlFile(path, environment);
    this.onValue = onValue;
  }

  /** Sets those options of the chosen command that the arguments left out. */
  public void applyTo(ParseResult arguments) {
    Set<String> given = new HashSet<>();
    CommandSpec chosen = arguments.commandSpec();
    for (ParseResult part = arguments; part != null; part = part.subcommand()) {
      part.matchedOptions().forEach(option -> given.add(key(option)));
      chosen = part.commandSpec();
    }
    Map<String, OptionSpec> options = options(chosen);
    settings(file.read(), arguments.commandSpec(), chosen)
        .forEach(
            (key, value) -> {
              OptionSpec option = options.get(key);
              if (option != null && !given.contains(key)) {
                set(option, value);
              }
            });
  }

  /** Checks every key of a section, and returns the settings that hold for the chosen command. */
  private Map<String, Node> settings(
      Map<String, NodeTuple> section, CommandSpec owner, CommandSpec chosen) {
    Set<String> known = optionKeysWithin(owner);
    known.addAll(owner.subcommands().keySet());
    Map<String, Node> general = new LinkedHashMap<>();
    Map<String, Node> particular = new LinkedHashMap<>();
    section.forEach(
        (key, entry) -> {
          CommandLine command = owner.subcommands().get(key);
          if (!known.contains(key)) {
            throw file.error(entry.getKeyNode(), "unknown key " + key + Spelling.hint(key, known));
          } else if (command == null) {
            general.put(key, entry.getValueNode());
          } else {
            particular.putAll(
                settings(file.entries(entry.getValueNode()), command.getCommandSpec(), chosen));
          }
        });
    general.putAll(particular);
    return (chosen.qualifiedName() + " ").startsWith(owner.qualifiedName() + " ")
        ? general
        : Map.of();
  }

  private void set(OptionSpec option, Node node) {
    List<String> values = file.values(key(option), node);
    values.forEach(onValue);
    if (values.size() != 1 && !option.isMultiValue()) {
      throw file.error(node, "key " + key(option) + " takes one value, not a list");
    }
    // A copy of an option is bound to the same field, and converts values as the original does.
    OptionSpec alone = option.toBuilder().inherited(false).scopeType(ScopeType.LOCAL).build();
    try {
      new CommandLine(CommandSpec.create().addOption(alone))
          .setCaseInsensitiveEnumValuesAllowed(true)
          .parseArgs(
              values.stream()
                  .map(value -> option.longestName() + "=" + value)
                  .toArray(String[]::new));
    } catch (ParameterException e) {
      throw file.error(node, String.valueOf(e.getMessage()).replace("Invalid", "invalid"));
    }
  }

  private static Set<String> optionKeysWithin(CommandSpec command) {
    Set<String> keys = new HashSet<>(options(command).keySet());
    command
        .subcommands()
        .values()
        .forEach(inner -> keys.addAll(optionKeysWithin(inner.getCommandSpec())));
    return keys;
  }

  private static Map<String, OptionSpec> options(CommandSpec command) {
    Map<String, OptionSpec> options = new HashMap<>();
    command.options().forEach(option -> options.put(key(option), option));
    options.keySet().removeAll(Set.of("config", "help", "version"));
    return options;
  }

  private static String key(OptionSpec option) {
    return option.longestName().substring("--".length());
  }
}
