package io.tableset.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Kettle's variables give a folder as a URI, with %20 for a space, where a path is needed. */
public final class FileUris {
  private static final Pattern BEFORE_PATH = Pattern.compile("^file://(?:/(?=[A-Za-z]:)|(?=/))");

  private FileUris() {}

  /** A lone % stays as it is, since users add to such a URI without escaping. */
  public static String decode(String uri) {
    return URLDecoder.decode(
        uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }

  /** Any other text is returned as it is. */
  static String toPath(String text) {
    Matcher scheme = BEFORE_PATH.matcher(text);
    return scheme.find() ? decode(text.substring(scheme.end())) : text;
  }
}
