package io.tableset.testing;

import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.params.provider.Arguments;

/** The makes of database that tests run on. */
public enum Make {
  POSTGRESQL,
  MARIADB,
  H2;

  /**
   * The loopback port of the server that {@code scripts/servers} started. Without one the test is
   * skipped, except in CI, where it fails.
   */
  public int port() {
    String variable = "TABLESET_TEST_" + name() + "_PORT";
    String port = System.getenv(variable);
    if (port == null) {
      String reason = variable + " is not set: run the tests with ./test";
      return System.getenv("CI") == null ? Assumptions.abort(reason) : Assertions.fail(reason);
    }
    return Integer.parseInt(port);
  }

  /** Every source and target, for {@code @MethodSource("io.tableset.testing.Make#pairs")}. */
  public static Stream<Arguments> pairs() {
    return Stream.of(values())
        .flatMap(source -> Stream.of(values()).map(target -> Arguments.of(source, target)));
  }
}
