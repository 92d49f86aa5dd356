package io.tableset.cli;

import io.tableset.TablesetException;
import io.tableset.cli.console.Console;
import io.tableset.exchange.Source;
import io.tableset.schema.TableName;
import io.tableset.text.Counts;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tableset capture}, and its three commands. */
@Command(
    name = "capture",
    description = "Install or remove the triggers that record the source's changes.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {
      CaptureCommand.Install.class,
      CaptureCommand.Uninstall.class,
      CaptureCommand.Forget.class
    })
final class CaptureCommand {
  /** Changes the capture, or prints the SQL that would. */
  abstract static class Change implements Action {
    @Mixin SourceOptions options = new SourceOptions();

    @Option(names = "--dry-run", description = "Print the SQL, and change nothing.")
    boolean dryRun;

    private final boolean install;
    private final String whenNeedless;

    Change(boolean install, String whenNeedless) {
      this.install = install;
      this.whenNeedless = whenNeedless;
    }

    @Override
    public int run(Invocation invocation) {
      Console console = invocation.console();
      Source source = options.source(invocation);
      if (dryRun) {
        String script = console.follow(monitor -> source.captureScript(install, monitor));
        console.print(script);
        if (script.isEmpty()) {
          console.say(whenNeedless);
        }
      } else {
        console.printLine(apply(source, console));
      }
      return Invocation.DONE;
    }

    /** Returns what came of it. */
    String apply(Source source, Console console) {
      List<TableName> tables =
          console.follow(install ? source::installCapture : source::uninstallCapture);
      return tables.isEmpty()
          ? whenNeedless
          : (install ? "Installed change capture on " : "Removed change capture from ")
              + Counts.of(tables.size(), "table")
              + ".";
    }
  }

  /** {@code tableset capture install}. */
  @Command(
      name = "install",
      description = "Add triggers and auxiliary tables, or mend those that no longer fit.",
      customSynopsis = "tableset capture install --source URL [OPTIONS]",
      sortOptions = false)
  static final class Install extends Change {
    Install() {
      super(true, "Change capture is already installed on these tables.");
    }
  }

  /** {@code tableset capture uninstall}. */
  @Command(
      name = "uninstall",
      description = "Remove triggers and auxiliary tables, with the changes that they hold.",
      customSynopsis = "tableset capture uninstall --source URL [OPTIONS]",
      sortOptions = false)
  static final class Uninstall extends Change {
    Uninstall() {
      super(false, "These tables have no change capture to remove.");
    }
  }

  /** {@code tableset capture forget}. */
  @Command(
      name = "forget",
      description = "Stop keeping changes for a target that is gone.",
      customSynopsis = "tableset capture forget --source URL --follower NAME [OPTIONS]",
      sortOptions = false)
  static final class Forget implements Action {
    @Mixin SourceOptions options = new SourceOptions();

    @Option(
        names = "--follower",
        paramLabel = "NAME",
        description = "Its name, as status shows it.")
    @Nullable String follower;

    @Override
    public int run(Invocation invocation) {
      Console console = invocation.console();
      Source source = options.source(invocation);
      String name = UsageErrors.require(follower, "--follower");
      if (!console.follow(monitor -> source.forget(name, monitor))) {
        throw new TablesetException(
            "The source has no follower named " + name + ": status --source lists them.");
      }
      console.printLine("The source no longer keeps changes for " + name + ".");
      return Invocation.DONE;
    }
  }
}
