package io.tableset.batch;

import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.schema.TableName;
import java.time.Instant;
import org.junit.jupiter.api.Test;

/** Sources and targets store this text, so every later release must read it. */
class PositionJsonTest {
  private static final String FORMAT_ONE =
      "{\"id\":\"b\",\"number\":7,\"predecessorId\":\"a\",\"predecessorNumber\":5,\"follower\":\"centre\","
          + "\"capture\":null,\"cut\":9,\"takenAt\":\"2027-01-02T03:04:05.678Z\",\"tables\":[[\"s\",\"a.b\"],[\"s\",\"t\"]]}";

  @Test
  void readsAndWritesFormatOne() {
    Position position = PositionJson.read(FORMAT_ONE);

    assertThat(position.label())
        .usingRecursiveComparison()
        .isEqualTo(
            new BatchLabel(
                "b", 7, "a", 5, "centre", null, 9, Instant.parse("2027-01-02T03:04:05.678Z")));
    assertThat(position.tables())
        .containsExactlyInAnyOrder(new TableName("s", "a.b"), new TableName("s", "t"));
    assertThat(PositionJson.write(position)).isEqualTo(FORMAT_ONE);
  }
}
