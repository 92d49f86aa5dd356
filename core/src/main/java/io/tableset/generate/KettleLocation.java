package io.tableset.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tableset.stage.FileUris;
import io.tableset.transport.Location;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A location as generated files hold it: without its password, and the same from any folder. */
final class KettleLocation {
  private static final Pattern PASSWORD = Pattern.compile("(?<=://)([^:/?]*):[^/?]*@");
  private static final Pattern FILE_OPTION =
      Pattern.compile("(?<=[?&](?:certificate|known_hosts|key)=)[^&]+");

  final String description;
  final String text;
  final boolean isServer;

  KettleLocation(String given) {
    description = Location.of(given, null).description();
    isServer = given.contains("://");
    text =
        isServer
            ? FILE_OPTION
                .matcher(PASSWORD.matcher(given).replaceFirst("$1@"))
                .replaceAll(file -> Matcher.quoteReplacement(absolute(file.group())))
            : description;
  }

  private static String absolute(String encodedFile) {
    Path file = Path.of(FileUris.decode(encodedFile)).toAbsolutePath().normalize();
    return URLEncoder.encode(file.toString(), UTF_8).replace("+", "%20").replace("%2F", "/");
  }
}
