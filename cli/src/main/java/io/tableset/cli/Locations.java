package io.tableset.cli;

import io.tableset.transport.Location;
import org.jspecify.annotations.Nullable;

/** What the options that name a location have in common. */
final class Locations {
  private static final String PASSWORD_VARIABLE = "TABLESET_LOCATION_PASSWORD";

  static final String FORMS =
      "a folder, or an ftp://, ftps:// or sftp:// URL. Its password may be in "
          + PASSWORD_VARIABLE
          + ".";

  private Locations() {}

  static Location require(@Nullable String text, String option, Invocation invocation) {
    return Location.of(UsageErrors.require(text, option), invocation.password(PASSWORD_VARIABLE));
  }
}
