package io.tableset.transport;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import io.tableset.UsageException;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The parts of an ftp, ftps or sftp URL. No error quotes it, since it may hold a password. */
final class ServerUrl {
  private static final Pattern FORM =
      Pattern.compile(
          "(?<scheme>\\w+)://(?:(?<user>[^:/?]*)(?::(?<password>[^/?]*))?@)?"
              + "(?<host>[\\w.-]+|\\[[\\p{XDigit}:.]+\\])(?::(?<port>\\d{1,5}))?"
              + "(?<path>/[^?@]*)?(?:\\?(?<options>[^@]*))?");
  private static final Map<String, List<String>> OPTIONS =
      Map.of(
          "ftp", List.of("timeout"),
          "ftps", List.of("timeout", "certificate"),
          "sftp", List.of("timeout", "known_hosts", "fingerprint", "key"));

  final String scheme;
  final String user;
  final @Nullable String password;
  final String host;
  final int port;
  final String path;
  final int timeoutMillis;

  private final Map<String, String> options = new HashMap<>();

  ServerUrl(String url, @Nullable String passwordBeside) {
    Matcher parts = FORM.matcher(url);
    require(
        parts.matches(),
        "A location on a server has the form ftp://user:password@host:port/folder. Write / ? @ and %"
            + " inside its parts as %2F %3F %40 and %25.");
    scheme = parts.group("scheme").toLowerCase(Locale.ROOT);
    List<String> known = OPTIONS.getOrDefault(scheme, List.of());
    require(!known.isEmpty(), "A location is a folder, or begins with ftp://, ftps:// or sftp://.");
    boolean ssh = scheme.equals("sftp");
    user =
        parts.group("user") != null
            ? decode(parts.group("user"))
            : ssh ? System.getProperty("user.name") : "anonymous";
    password = parts.group("password") != null ? decode(parts.group("password")) : passwordBeside;
    host = parts.group("host").toLowerCase(Locale.ROOT);
    port = parts.group("port") != null ? Integer.parseInt(parts.group("port")) : ssh ? 22 : 21;
    require(port > 0 && port < 65536, "A location's port must be from 1 to 65535.");
    path = decode(Objects.toString(parts.group("path"), "")).replaceFirst("/+$", "");
    // In FTP a line break would begin another command.
    require(
        (user + password + path).chars().noneMatch(Character::isISOControl),
        "A location and its password cannot hold control characters.");
    if (parts.group("options") != null) {
      for (String option : parts.group("options").split("&", -1)) {
        String[] pair = option.split("=", 2);
        require(
            pair.length == 2 && known.contains(pair[0]),
            "The options of an "
                + scheme
                + " location are "
                + String.join(", ", known)
                + ", each as name=value.");
        options.put(pair[0], decode(pair[1]));
      }
    }
    String seconds = options.getOrDefault("timeout", "60");
    require(seconds.matches("[1-9]\\d{0,4}"), "A location's timeout is from 1 to 99999 seconds.");
    timeoutMillis = 1000 * Integer.parseInt(seconds);
  }

  private static void require(boolean condition, String rule) {
    if (!condition) {
      throw new UsageException(rule);
    }
  }

  private static String decode(String part) {
    require(!part.matches("(?s).*%(?!\\p{XDigit}{2}).*"), "In a location, write % as %25.");
    return URLDecoder.decode(part.replace("+", "%2B"), UTF_8);
  }

  @Nullable String option(String name) {
    return options.get(name);
  }

  /** The folders to enter one after the other. A first one that is absolute begins with a slash. */
  static List<String> steps(String path) {
    return Pattern.compile("^/?[^/]+|[^/]+")
        .matcher(path)
        .results()
        .map(step -> step.group())
        .collect(toList());
  }

  /** Without the password and the options. */
  @Override
  public String toString() {
    return scheme + "://" + user + "@" + host + ":" + port + path;
  }
}
