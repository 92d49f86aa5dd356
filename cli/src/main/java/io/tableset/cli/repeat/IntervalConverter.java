package io.tableset.cli.repeat;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an interval such as {@code 5s}. */
public final class IntervalConverter implements ITypeConverter<Duration> {
  private static final Pattern FORM = Pattern.compile("0*([1-9]\\d{0,8})([a-z]+)");
  private static final Map<String, ChronoUnit> UNITS =
      Map.of(
          "ms",
          ChronoUnit.MILLIS,
          "s",
          ChronoUnit.SECONDS,
          "m",
          ChronoUnit.MINUTES,
          "h",
          ChronoUnit.HOURS);

  @Override
  public Duration convert(String text) {
    Matcher parts = FORM.matcher(text);
    ChronoUnit unit = parts.matches() ? UNITS.get(parts.group(2)) : null;
    if (unit == null) {
      throw new TypeConversionException(
          "expected a whole number above 0 with ms, s, m or h, such as 5s");
    }
    return Duration.of(Long.parseLong(parts.group(1)), unit);
  }
}
