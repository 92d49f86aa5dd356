package io.tableset.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tableset.TablesetException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

/** What every location on a server does besides. */
abstract class ServerContract extends TransportContract {
  /** While set, the server hangs up once it has been sent data of a file. */
  final AtomicBoolean dropping = new AtomicBoolean();

  /** With the user, and ending in a slash. */
  abstract String url();

  abstract String password();

  /** The options that make the client trust the server. */
  abstract String trust();

  @Override
  Location location(String folder) {
    return Location.of(url() + folder + trust(), password());
  }

  @Test
  void aDroppedConnectionPublishesNothingAndTheNextRunCarriesOn() throws IOException {
    Path file = file("a", 300_000);
    dropping.set(true);
    assertThatThrownBy(() -> upload(location("in"), file))
        .hasMessageContaining("Cannot transfer files at " + url() + "in");
    assertThat(served.resolve("in/a")).doesNotExist();
    dropping.set(false);
    assertThat(upload(location("in"), file)).containsExactly("a");
  }

  @Test
  void thePasswordMayStandInTheUrlAndIsNeverShown() throws IOException {
    assertThat(
            upload(
                Location.of(url().replace("@", ":" + password() + "@") + trust(), "unused"),
                file("a", 1)))
        .contains("a");
    Location wrong = Location.of(url().replace("@", ":Wrong-4711@") + trust(), null);
    assertThatThrownBy(() -> wrong.use(false, Transport::list))
        .isInstanceOf(TablesetException.class)
        .hasNoCause()
        .hasMessageNotContaining("Wrong-4711");
  }

  @Test
  void aSilentServerTimesOut() throws IOException {
    try (ServerSocket silent = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
      Location location =
          Location.of(
              url().replaceFirst(":\\d+/", ":" + silent.getLocalPort() + "/")
                  + (trust().isEmpty() ? "?" : trust() + "&")
                  + "timeout=1",
              password());
      assertThatThrownBy(() -> location.use(false, Transport::list))
          .hasMessageMatching("(?is).*time.*out.*");
    }
  }
}
