package io.tableset.cli.repeat;

import static java.time.Duration.ofHours;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Intervals, and the pauses that come of them. */
class ScheduleTest {
  private final Schedule schedule = new Schedule(ofSeconds(30));

  @ParameterizedTest
  @CsvSource({"250ms, PT0.25S", "5s, PT5S", "10m, PT10M", "36h, PT36H"})
  void anIntervalHasAUnit(String text, Duration interval) {
    assertThat(new IntervalConverter().convert(text)).isEqualTo(interval);
  }

  @Test
  void theIntervalRunsFromStartToStart() {
    assertThat(schedule.pauseAfterSuccess(ofSeconds(12))).hasSeconds(18);
    assertThat(schedule.pauseAfterSuccess(ofSeconds(100))).isZero();
    assertThat(schedule.pauseAfterSuccess(ofSeconds(1))).hasSeconds(29);
  }

  @Test
  void failuresDoubleThePauseUpToALimitUntilASuccess() {
    assertThat(Stream.generate(schedule::pauseAfterFailure).limit(5).map(Duration::toSeconds))
        .containsExactly(60L, 120L, 240L, 300L, 300L);
    schedule.pauseAfterSuccess(Duration.ZERO);
    assertThat(schedule.pauseAfterFailure()).hasSeconds(60);
  }

  @Test
  void aFailureNeverShortensALongInterval() {
    assertThat(new Schedule(ofHours(1)).pauseAfterFailure()).hasHours(1);
  }
}
