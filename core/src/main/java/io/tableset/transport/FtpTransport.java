package io.tableset.transport;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import javax.net.ssl.SSLHandshakeException;
import org.apache.commons.net.ftp.FTP;
import org.apache.commons.net.ftp.FTPClient;
import org.apache.commons.net.ftp.FTPReply;
import org.apache.commons.net.ftp.FTPSClient;
import org.apache.commons.net.util.TrustManagerUtils;

/** FTP, plain or with explicit TLS. Always passive and binary. */
final class FtpTransport implements Transport {
  private final FTPClient client;

  private FtpTransport(FTPClient client) {
    this.client = client;
  }

  static Transport open(ServerUrl url, boolean create) throws IOException {
    FtpTransport transport =
        new FtpTransport(url.scheme.equals("ftps") ? secureClient(url) : new FTPClient());
    try {
      transport.logIn(url);
      transport.enter(url.path.replaceFirst("^/", ""), create);
      return transport;
    } catch (IOException e) {
      transport.close();
      throw e;
    }
  }

  private static FTPClient secureClient(ServerUrl url) throws IOException {
    FTPSClient client = new FTPSClient();
    String file = url.option("certificate");
    try {
      // Left alone, the client would accept any certificate that has not expired, for any host.
      client.setTrustManager(
          TrustManagerUtils.getDefaultTrustManager(file == null ? null : certificates(file)));
    } catch (GeneralSecurityException e) {
      throw new IOException("the trusted certificates cannot be read (" + e.getMessage() + ")", e);
    }
    client.setEndpointCheckingEnabled(true);
    return client;
  }

  private static KeyStore certificates(String file) throws IOException, GeneralSecurityException {
    KeyStore trusted = KeyStore.getInstance("PKCS12");
    trusted.load(null, null);
    try (InputStream in = Files.newInputStream(Path.of(file))) {
      for (Certificate certificate :
          CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        trusted.setCertificateEntry("trusted-" + trusted.size(), certificate);
      }
    }
    return trusted;
  }

  private void logIn(ServerUrl url) throws IOException {
    client.setConnectTimeout(url.timeoutMillis);
    client.setDefaultTimeout(url.timeoutMillis);
    client.setDataTimeout(Duration.ofMillis(url.timeoutMillis));
    client.setControlEncoding("UTF-8");
    try {
      client.connect(url.host, url.port);
    } catch (SSLHandshakeException e) {
      throw new IOException(
          "the server's certificate is not trusted for this host ("
              + e.getMessage()
              + "). To trust one, add ?certificate=FILE to the location",
          e);
    }
    require(FTPReply.isPositiveCompletion(client.getReplyCode()), "the connection");
    require(client.login(url.user, Objects.toString(url.password, "")), "the login");
    if (client instanceof FTPSClient) {
      ((FTPSClient) client).execPBSZ(0);
      ((FTPSClient) client).execPROT("P");
    }
    client.enterLocalPassiveMode();
    require(client.setFileType(FTP.BINARY_FILE_TYPE), "binary mode");
  }

  private void enter(String path, boolean create) throws IOException {
    for (String step : ServerUrl.steps(path)) {
      if (!client.changeWorkingDirectory(step)) {
        if (!create) {
          throw new IOException(Location.NO_FOLDER);
        }
        require(
            client.makeDirectory(step) && client.changeWorkingDirectory(step), "to create " + step);
      }
    }
  }

  @Override
  public Set<String> list() throws IOException {
    String[] names = client.listNames();
    if (names == null) {
      // Some servers answer so for an empty folder.
      require(isUnavailable(), "to list the folder");
      return Set.of();
    }
    return Stream.of(names).map(name -> name.substring(name.lastIndexOf('/') + 1)).collect(toSet());
  }

  @Override
  public void upload(Path file) throws IOException {
    String name = file.getFileName().toString();
    try (InputStream in = Files.newInputStream(file)) {
      OutputStream data = client.storeFileStream(name + PARTIAL);
      require(data != null, "to store " + name);
      WriteTimeout.copy(in, data, client.getDataTimeout());
    }
    require(client.completePendingCommand(), "to store " + name);
    // Not every server renames over a file.
    client.deleteFile(name);
    require(client.rename(name + PARTIAL, name), "to rename " + name + PARTIAL);
  }

  @Override
  public boolean download(String name, Path file, long mostBytes) throws IOException {
    InputStream data = client.retrieveFileStream(name);
    if (data == null) {
      requireAbsent(name, "to send ");
      return false;
    }
    boolean readToEnd;
    try (data) {
      readToEnd = LocalFiles.save(data, file, mostBytes);
    }
    require(client.completePendingCommand() || !readToEnd, "to send " + name);
    return true;
  }

  @Override
  public void delete(String name) throws IOException {
    if (!client.deleteFile(name)) {
      requireAbsent(name, "to delete ");
    }
  }

  /** FTP has the same replies for "not there" and "not allowed". */
  private void requireAbsent(String name, String action) throws IOException {
    IOException refusal = refusal(action + name);
    if (!isUnavailable() || list().contains(name)) {
      throw refusal;
    }
  }

  private boolean isUnavailable() {
    return client.getReplyCode() == FTPReply.FILE_UNAVAILABLE
        || client.getReplyCode() == FTPReply.FILE_ACTION_NOT_TAKEN;
  }

  private void require(boolean done, String action) throws IOException {
    if (!done) {
      throw refusal(action);
    }
  }

  private IOException refusal(String action) {
    return new IOException(
        "the server refused " + action + " (" + client.getReplyString().strip() + ")");
  }

  @Override
  public void close() throws IOException {
    client.disconnect();
  }
}
