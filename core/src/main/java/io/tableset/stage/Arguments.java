package io.tableset.stage;

import io.tableset.TablesetException;
import io.tableset.UsageException;
import io.tableset.dialect.Database;
import io.tableset.exchange.Exchange;
import io.tableset.exchange.Source;
import io.tableset.exchange.Target;
import io.tableset.mailbox.Inbox;
import io.tableset.mailbox.Outbox;
import io.tableset.schema.Selection;
import io.tableset.transport.Location;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The settings of one run: variables replaced, values checked, and turned into engine objects. */
final class Arguments {
  private final Settings settings;
  private final Host host;

  Arguments(Settings settings, Host host) {
    this.settings = settings;
    this.host = host;
  }

  String text(Setting setting) {
    String value;
    try {
      value = host.resolve(settings.get(setting));
    } catch (TablesetException unset) {
      throw wrong(setting, "cannot be read. " + unset.getMessage());
    }
    if (!setting.choices().isEmpty() && !setting.choices().contains(value)) {
      throw wrong(
          setting,
          "must be " + String.join(" or ", setting.choices()) + ", not \"" + value + "\".");
    }
    return value;
  }

  String required(Setting setting) {
    String value = text(setting);
    if (value.isBlank()) {
      throw wrong(setting, "is empty: fill it in.");
    }
    return value;
  }

  /** A setting that would be ignored is refused: the user may be relying on it. */
  void requireEmpty(String reason, Setting... unused) {
    for (Setting setting : unused) {
      if (!text(setting).isBlank()) {
        throw wrong(setting, "has no effect " + reason + ": clear it.");
      }
    }
  }

  Database sourceDatabase() {
    return host.source(required(CommonSettings.SOURCE));
  }

  Source source() {
    return new Source(
        sourceDatabase(),
        new Selection(
            NameList.parse(text(CommonSettings.SCHEMAS)),
            NameList.parse(text(CommonSettings.INCLUDE)),
            NameList.parse(text(CommonSettings.EXCLUDE))));
  }

  Database targetDatabase() {
    return host.target(required(CommonSettings.TARGET));
  }

  Target target() {
    String schema = text(CommonSettings.TARGET_SCHEMA);
    return new Target(targetDatabase(), schema.isBlank() ? null : schema);
  }

  int jobs() {
    String jobs = text(CommonSettings.JOBS).strip();
    try {
      return jobs.isEmpty() ? Exchange.defaultJobs() : Exchange.requireJobs(Integer.parseInt(jobs));
    } catch (NumberFormatException e) {
      throw wrong(CommonSettings.JOBS, "must be a whole number, not \"" + jobs + "\".");
    }
  }

  Location location() {
    String password = host.password(settings.get(CommonSettings.LOCATION_PASSWORD));
    return location(password.isEmpty() ? null : password);
  }

  private Location location(@Nullable String password) {
    String text = required(CommonSettings.LOCATION);
    return Location.of(
        FileUris.toPath(text).contains("://") ? text : folder(CommonSettings.LOCATION).toString(),
        password);
  }

  Inbox inbox() {
    return new Inbox(
        text(CommonSettings.INBOX).isBlank()
            ? Inbox.defaultFolder(location(null))
            : folder(CommonSettings.INBOX));
  }

  /** Asks the source who it is only if no folder is named. */
  Outbox outbox() {
    return text(CommonSettings.OUTBOX).isBlank()
        ? outbox(required(CommonSettings.FOLLOWER), sourceIdentity())
        : new Outbox(folder(CommonSettings.OUTBOX));
  }

  /** Fails if the outbox is another source's or follower's. */
  Outbox outbox(String follower, String sourceIdentity) {
    Outbox outbox =
        new Outbox(
            text(CommonSettings.OUTBOX).isBlank()
                ? Outbox.defaultFolder(sourceIdentity, follower)
                : folder(CommonSettings.OUTBOX));
    outbox.requireOwner(sourceIdentity, follower);
    return outbox;
  }

  String sourceIdentity() {
    return new Source(sourceDatabase(), Selection.ALL).origin().identity();
  }

  /** A relative one would lie in the host's working folder, which is its installation. */
  private Path folder(Setting setting) {
    String text = FileUris.toPath(required(setting));
    try {
      Path folder = Path.of(text);
      if (!folder.isAbsolute()) {
        throw wrong(setting, "must be an absolute path.");
      }
      return folder;
    } catch (InvalidPathException e) {
      throw wrong(setting, "is not a path: " + e.getReason() + ".");
    }
  }

  private static UsageException wrong(Setting setting, String complaint) {
    return new UsageException("The setting \"" + setting.label() + "\" " + complaint);
  }
}
