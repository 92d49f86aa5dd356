package io.tableset.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SettingsTest {
  @Test
  void aMissingSettingHasItsDefaultAndAnEmptyOneStaysEmpty() {
    Settings loaded = Settings.load(Stages.INPUT, Map.of("version", "1", "schema_field", "")::get);
    assertThat(loaded.get(OrderedTableInput.SCHEMA_FIELD)).isEmpty();
    assertThat(loaded.get(OrderedTableInput.TABLE_FIELD)).isEqualTo("table");
  }

  @Test
  void anotherFormatIsRefused() {
    assertThatThrownBy(() -> Settings.load(Stages.INPUT, Map.of("version", "2")::get))
        .hasMessageContaining("install a newer plugin");
  }

  @Test
  void anyNamesSurviveAList() {
    List<String> names =
        List.of("plain", "two words", "a,b", "\"quoted\"", " padded ", "back\\slash");
    assertThat(NameList.parse(NameList.format(names))).isEqualTo(names);
    assertThat(NameList.parse(" a ,, b*,")).containsExactly("a", "b*");
    assertThat(NameList.parse(" ")).isEmpty();
  }
}
