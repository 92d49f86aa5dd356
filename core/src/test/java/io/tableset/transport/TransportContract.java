package io.tableset.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every kind of location does. Each subclass serves {@link #served} in its own way. */
abstract class TransportContract {
  @TempDir Path served;
  @TempDir Path local;

  /** A folder below the served one, as a location. */
  abstract Location location(String folder);

  Path file(String name, int size) throws IOException {
    byte[] bytes = new byte[size];
    new Random(size).nextBytes(bytes);
    return Files.write(local.resolve(name), bytes);
  }

  static Set<String> upload(Location location, Path file) {
    return location.use(
        true,
        transport -> {
          transport.upload(file);
          return transport.list();
        });
  }

  @Test
  void filesGoThereAndBackUnchanged() throws IOException {
    Path file = file("a.gz", 300_000);
    assertThat(upload(location("new/folder"), file)).containsExactly("a.gz");
    assertThat(served.resolve("new/folder/a.gz")).hasSameBinaryContentAs(file);
    Path back = local.resolve("back");
    boolean found =
        location("new/folder").use(false, transport -> transport.download("a.gz", back, 300_000));
    assertThat(found).isTrue();
    assertThat(back).hasSameBinaryContentAs(file);
  }

  @Test
  void anUploadReplacesTheFileAndItsLeftover() throws IOException {
    upload(location("in"), file("a", 500));
    Files.write(served.resolve("in/a.part"), new byte[900]);
    assertThat(upload(location("in"), file("a", 100))).containsExactly("a");
    assertThat(served.resolve("in/a")).hasSameBinaryContentAs(local.resolve("a"));
  }

  @Test
  void aDownloadStopsAtItsLimitAndWhatIsAbsentIsNoError() throws IOException {
    upload(location("in"), file("a", 3_000_000));
    Set<String> left =
        location("in")
            .use(
                false,
                transport -> {
                  assertThat(transport.download("a", local.resolve("start"), 10)).isTrue();
                  transport.delete("a");
                  transport.delete("a");
                  assertThat(transport.download("a", local.resolve("none"), 10)).isFalse();
                  return transport.list();
                });
    assertThat(left).isEmpty();
    assertThat(local.resolve("start")).hasSize(10);
  }

  @Test
  void aMissingFolderIsNamed() {
    assertThatThrownBy(() -> location("absent").use(false, Transport::list))
        .hasMessageContaining("absent: there is no such folder");
  }
}
