package io.tableset.transport;

import static org.assertj.core.api.Assertions.assertThat;

import io.tableset.ftp.EmbeddedFtpServer;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.ftpserver.ftplet.DefaultFtplet;
import org.apache.ftpserver.ftplet.FtpException;
import org.apache.ftpserver.ftplet.FtpRequest;
import org.apache.ftpserver.ftplet.FtpSession;
import org.apache.ftpserver.ftplet.FtpletResult;
import org.apache.ftpserver.ssl.SslConfiguration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FtpTransportTest extends ServerContract {
  final List<String> commands = new CopyOnWriteArrayList<>();
  private EmbeddedFtpServer server;

  SslConfiguration tls() {
    return null;
  }

  @BeforeEach
  void start() {
    DefaultFtplet hook =
        new DefaultFtplet() {
          @Override
          public FtpletResult beforeCommand(FtpSession session, FtpRequest request)
              throws FtpException, IOException {
            commands.add(request.getRequestLine());
            return super.beforeCommand(session, request);
          }

          @Override
          public FtpletResult onUploadEnd(FtpSession session, FtpRequest request) {
            return dropping.get() ? FtpletResult.DISCONNECT : FtpletResult.DEFAULT;
          }
        };
    server = new EmbeddedFtpServer(served, tls(), Map.of("hook", hook));
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Override
  String url() {
    return server.url();
  }

  @Override
  String password() {
    return server.password();
  }

  @Override
  String trust() {
    return "";
  }

  @Test
  void uploadsAreBinaryPassiveAndRenamed() throws IOException {
    upload(location("in"), file("a", 1));
    assertThat(commands).containsSubsequence("TYPE I", "PASV", "STOR a.part", "RNTO a");
  }
}
