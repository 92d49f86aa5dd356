package io.tableset.ftp;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.apache.ftpserver.DataConnectionConfigurationFactory;
import org.apache.ftpserver.FtpServer;
import org.apache.ftpserver.FtpServerFactory;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.ftplet.Ftplet;
import org.apache.ftpserver.listener.Listener;
import org.apache.ftpserver.listener.ListenerFactory;
import org.apache.ftpserver.ssl.SslConfiguration;
import org.apache.ftpserver.usermanager.impl.BaseUser;
import org.apache.ftpserver.usermanager.impl.ConcurrentLoginPermission;
import org.apache.ftpserver.usermanager.impl.WritePermission;
import org.jspecify.annotations.Nullable;

/** Serves one folder on a free loopback port, to one account with a random password. */
public final class EmbeddedFtpServer implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final String USER = "tableset";

  private final String password = UUID.randomUUID().toString();
  private final String scheme;
  private final Listener listener;
  private final FtpServer server;

  /** Starts a plain server. The folder must exist. */
  public EmbeddedFtpServer(Path folder) {
    this(folder, null, Map.of());
  }

  /** Starts one that offers explicit TLS if given its keys, and shows each command to the hooks. */
  public EmbeddedFtpServer(Path folder, @Nullable SslConfiguration tls, Map<String, Ftplet> hooks) {
    scheme = tls == null ? "ftp" : "ftps";
    DataConnectionConfigurationFactory data = new DataConnectionConfigurationFactory();
    data.setPassiveAddress(LOOPBACK);
    ListenerFactory listening = new ListenerFactory();
    listening.setServerAddress(LOOPBACK);
    listening.setPort(0);
    listening.setSslConfiguration(tls);
    listening.setDataConnectionConfiguration(data.createDataConnectionConfiguration());
    listener = listening.createListener();

    BaseUser user = new BaseUser();
    user.setName(USER);
    user.setPassword(password);
    user.setHomeDirectory(folder.toAbsolutePath().toString());
    user.setAuthorities(List.of(new WritePermission(), new ConcurrentLoginPermission(0, 0)));

    FtpServerFactory factory = new FtpServerFactory();
    factory.addListener("default", listener);
    // The server empties this map when it stops.
    factory.setFtplets(new HashMap<>(hooks));
    server = factory.createServer();
    try {
      factory.getUserManager().save(user);
      server.start();
    } catch (FtpException e) {
      throw new IllegalStateException("Cannot start an FTP server on " + LOOPBACK + ".", e);
    }
  }

  /** The folder as a location, with the user and without the password. */
  public String url() {
    return scheme + "://" + USER + "@" + LOOPBACK + ":" + listener.getPort() + "/";
  }

  public String password() {
    return password;
  }

  @Override
  public void close() {
    server.stop();
  }
}
