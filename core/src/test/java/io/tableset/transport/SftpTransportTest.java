package io.tableset.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.sshd.common.config.keys.KeyUtils;
import org.apache.sshd.common.config.keys.PublicKeyEntry;
import org.apache.sshd.common.config.keys.writer.openssh.OpenSSHKeyPairResourceWriter;
import org.apache.sshd.common.file.virtualfs.VirtualFileSystemFactory;
import org.apache.sshd.common.keyprovider.KeyPairProvider;
import org.apache.sshd.server.SshServer;
import org.apache.sshd.server.session.ServerSession;
import org.apache.sshd.sftp.server.FileHandle;
import org.apache.sshd.sftp.server.SftpEventListener;
import org.apache.sshd.sftp.server.SftpSubsystemFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SftpTransportTest extends ServerContract {
  private final KeyPair hostKey = newKey();
  private final KeyPair userKey = newKey();
  private final List<String> passwordsSeen = new CopyOnWriteArrayList<>();
  private final SshServer server = SshServer.setUpDefaultServer();

  private static KeyPair newKey() {
    try {
      return KeyUtils.generateKeyPair("ecdsa-sha2-nistp256", 256);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }

  @BeforeEach
  void start() throws IOException {
    SftpSubsystemFactory sftp = new SftpSubsystemFactory();
    sftp.addSftpEventListener(
        new SftpEventListener() {
          @Override
          public void writing(
              ServerSession session,
              String remote,
              FileHandle handle,
              long offset,
              byte[] data,
              int start,
              int length) {
            if (dropping.get()) {
              session.close(true);
            }
          }
        });
    server.setHost("127.0.0.1");
    server.setKeyPairProvider(KeyPairProvider.wrap(hostKey));
    server.setPasswordAuthenticator(
        (user, given, session) -> passwordsSeen.add(given) && given.equals(password()));
    server.setPublickeyAuthenticator(
        (user, key, session) -> KeyUtils.compareKeys(key, userKey.getPublic()));
    server.setFileSystemFactory(new VirtualFileSystemFactory(served));
    server.setSubsystemFactories(List.of(sftp));
    server.start();
  }

  @AfterEach
  void stop() throws IOException {
    server.stop(true);
  }

  @Override
  String url() {
    return "sftp://app@127.0.0.1:" + server.getPort() + "/";
  }

  @Override
  String password() {
    return "Secret-4711";
  }

  @Override
  String trust() {
    return "?fingerprint=" + KeyUtils.getFingerPrint(hostKey.getPublic());
  }

  private String knownHosts(KeyPair key) throws IOException {
    return "?known_hosts="
        + Files.writeString(
            Files.createTempFile(local, "hosts", ""),
            "[127.0.0.1]:"
                + server.getPort()
                + " "
                + PublicKeyEntry.toString(key.getPublic())
                + "\n");
  }

  @Test
  void aKnownHostTakesAKey() throws Exception {
    Path key = local.resolve("id");
    try (OutputStream out = Files.newOutputStream(key)) {
      OpenSSHKeyPairResourceWriter.INSTANCE.writePrivateKey(userKey, "", null, out);
    }
    assertThat(
            upload(
                Location.of(url() + "~/in" + knownHosts(hostKey) + "&key=" + key, null),
                file("a", 1)))
        .containsExactly("a");
  }

  @Test
  void anUnknownOrChangedHostKeyIsNotSentThePassword() throws IOException {
    for (String trust :
        List.of(
            "?known_hosts=" + file("empty", 0),
            knownHosts(userKey),
            "?fingerprint=" + KeyUtils.getFingerPrint(userKey.getPublic()))) {
      assertThatThrownBy(() -> Location.of(url() + trust, password()).use(false, Transport::list))
          .hasMessageContaining("host key is not trusted");
    }
    assertThat(passwordsSeen).isEmpty();
  }
}
