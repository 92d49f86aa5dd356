package io.tableset.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.List;
import org.apache.ftpserver.ssl.SslConfiguration;
import org.apache.ftpserver.ssl.SslConfigurationFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FtpsTransportTest extends FtpTransportTest {
  private static final String STORE_PASSWORD = "changeit";

  @TempDir static Path keys;

  @BeforeAll
  static void makeCertificate() throws Exception {
    Path store = keys.resolve("server.p12");
    Process keytool =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair",
                "-alias",
                "server",
                "-keyalg",
                "EC",
                "-dname",
                "CN=test",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                store.toString(),
                "-storepass",
                STORE_PASSWORD)
            .start();
    assertThat(keytool.waitFor()).isZero();
    byte[] certificate =
        KeyStore.getInstance(store.toFile(), STORE_PASSWORD.toCharArray())
            .getCertificate("server")
            .getEncoded();
    Files.writeString(
        keys.resolve("server.pem"),
        "-----BEGIN CERTIFICATE-----\n"
            + Base64.getMimeEncoder().encodeToString(certificate)
            + "\n-----END CERTIFICATE-----\n");
  }

  @Override
  SslConfiguration tls() {
    SslConfigurationFactory factory = new SslConfigurationFactory();
    factory.setKeystoreFile(keys.resolve("server.p12").toFile());
    factory.setKeystorePassword(STORE_PASSWORD);
    return factory.createSslConfiguration();
  }

  @Override
  String trust() {
    return "?certificate=" + keys.resolve("server.pem");
  }

  @Test
  void theDataChannelIsProtected() throws IOException {
    upload(location("in"), file("a", 1));
    assertThat(commands).containsSubsequence("AUTH TLS", "USER tableset", "PROT P", "STOR a.part");
  }

  @Test
  void anUntrustedCertificateOrAnotherHostsIsNotSentThePassword() {
    for (String url : List.of(url(), url().replace("127.0.0.1", "localhost") + trust())) {
      assertThatThrownBy(() -> Location.of(url, password()).use(false, Transport::list))
          .hasMessageContaining("certificate is not trusted");
    }
    assertThat(commands).containsOnly("AUTH TLS");
  }
}
