package io.tableset.transport;

import com.jcraft.jsch.HostKey;
import com.jcraft.jsch.HostKeyRepository;
import com.jcraft.jsch.UserInfo;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;

/** Trusts the one host key that has a given fingerprint, as {@code ssh-keygen -l} prints it. */
final class PinnedHostKey implements HostKeyRepository {
  private final String fingerprint;

  PinnedHostKey(String fingerprint) {
    this.fingerprint = fingerprint;
  }

  @Override
  public int check(String host, byte[] key) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(key);
      return fingerprint.equals(
              "SHA256:" + Base64.getEncoder().withoutPadding().encodeToString(digest))
          ? OK
          : NOT_INCLUDED;
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  @Override
  public void add(HostKey key, UserInfo user) {}

  @Override
  public void remove(String host, String type) {}

  @Override
  public void remove(String host, String type, byte[] key) {}

  @Override
  public String getKnownHostsRepositoryID() {
    return fingerprint;
  }

  @Override
  public HostKey[] getHostKey() {
    return new HostKey[0];
  }

  @Override
  public HostKey[] getHostKey(String host, String type) {
    return getHostKey();
  }
}
