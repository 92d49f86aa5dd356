package io.tableset.cli.status;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lags longer than a test can wait for. */
class StatusTextTest {
  @ParameterizedTest
  @CsvSource({"PT0.4S, 0s", "PT61S, 1m 1s", "PT3H20M5S, 3h 20m", "PT50H, 2d 2h"})
  void aLagShowsItsTwoLargestUnits(Duration lag, String text) {
    assertThat(StatusText.span(lag)).isEqualTo(text);
  }
}
