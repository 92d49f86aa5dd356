package io.tableset.cli;

import static io.tableset.cli.Outcome.tableset;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Help, and arguments that are wrong whatever the databases hold. */
class UsageTest {
  @Test
  void helpIsAResult() {
    tableset("--help").assertResult().contains("demo", "plan", "copy", "verify", "Exit status");
    tableset("copy", "--help")
        .assertResult()
        .contains("--target-schema", "--config", "TABLESET_SOURCE_PASSWORD");
  }

  @Test
  void noCommandIsWrongUsage() {
    Outcome outcome = tableset();

    assertThat(outcome.status).isEqualTo(2);
    assertThat(outcome.out).isEmpty();
    assertThat(outcome.err).startsWith("Usage: tableset");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "cpy | Unknown command (the nearest is copy); see 'tableset --help'.",
        "plan --sorce x | Unknown option --sorce (the nearest is --source); see 'tableset plan --help'.",
        "plan | Option --source is missing",
        "copy --source jdbc:h2:mem:a | Option --target is missing",
        "status | Give --source, --target or both",
        "status --source jdbc:h2:mem:a --format csv | Invalid value for option '--format'",
        "export --source jdbc:h2:mem:a | Option --to is missing",
        "import --target jdbc:h2:mem:a | Option --from is missing",
        "capture forget --source jdbc:h2:mem:a | Option --follower is missing",
        "capture instal | Unknown command (the nearest is install)",
        "plan --source | Missing required parameter for option '--source'",
        "plan --source jdbc:h2:mem:a --format pdf | Invalid value for option '--format'",
        "plan --include a b | An argument belongs to no option",
        "plan --source postgres://127.0.0.1/shop | The source is not a JDBC URL",
        "copy --source jdbc:h2:mem:a --target jdbc:h2:mem:b --jobs 0 | The number of jobs must be from 1 to 64, not 0.",
      })
  void wrongUsageGetsOneSentence(String arguments, String start) {
    tableset(arguments.split(" ")).assertError(2).startsWith(start);
  }

  @ParameterizedTest
  @ValueSource(strings = {"5", "0s", "-5s", "1.5s", "5d", "soon", "", "99999999999999999999h"})
  void anIntervalIsAWholeNumberWithAUnit(String interval) {
    tableset("sync", "--every=" + interval).assertError(2).contains("'--every'", "such as 5s");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:h2:mem:a;PASSWORD=Tiger-42",
        "plan jdbc:h2:mem:a;PASSWORD=Tiger-42",
        "plan --password Tiger-42",
        "plan --password=Tiger-42",
        "export ftp://app:Tiger-42@127.0.0.1/shop",
        "export --jobs ftp://app@shop:Tiger-42@127.0.0.1/shop",
        "export --source jdbc:h2:mem:a --to ftp://app:Tiger/42@127.0.0.1/shop",
        "import --target jdbc:h2:mem:a --from ftp:/app:Tiger-42@127.0.0.1/shop",
        "generate --source jdbc:h2:mem:a --target jdbc:h2:mem:b --via http://app:Tiger-42@127.0.0.1/shop",
        "plan -pTiger-42",
        "plan -vpTiger-42",
        "plan --format jdbc:h2:mem:a;PASSWORD=Tiger-42",
        "plan --config jdbc:h2:mem:a;PASSWORD=Tiger-42",
        "copy --jobs jdbc:postgresql://app:Tiger-42@127.0.0.1/shop",
        "copy --source --target=jdbc:h2:mem:a;PASSWORD=Tiger-42",
        "plan --source jdbc:h2:mem:a;PASSWORD=Tiger-42 --source jdbc:h2:mem:b;PASSWORD=Tiger-42",
        "plan --verbose --source jdbc:postgresql://app:Tiger-42@127.0.0.1/shop",
      })
  void wrongUsageRepeatsNoPassword(String arguments) {
    tableset(arguments.split(" ")).assertError(2).doesNotContain("Tiger");
  }
}
