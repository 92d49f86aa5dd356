package io.tableset.cli.demo;

import io.tableset.TablesetException;
import io.tableset.UsageException;
import io.tableset.generate.KettleFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** The demo's files. The folder may hold other files too, which are never touched. */
public final class DemoFolder {
  private static final String SOURCE = "source";
  private static final String TARGET = "target";
  private static final String KETTLE_TARGET = "kettle-target";
  private static final String PICTURE = "plan.svg";
  private static final String BATCHES = "batches";
  private static final List<String> FILES =
      List.of(
          SOURCE + ".mv.db",
          SOURCE + ".trace.db",
          TARGET + ".mv.db",
          TARGET + ".trace.db",
          KETTLE_TARGET + ".mv.db",
          KETTLE_TARGET + ".trace.db",
          PICTURE,
          BATCHES);

  /** Lists the files that a run made, so that the next one knows them from a user's. */
  private static final String INVENTORY = ".tableset-demo";

  private final Path folder;

  private DemoFolder(Path folder) {
    this.folder = folder;
  }

  /** Clears away an earlier run, and creates the source database with its rows. */
  public static DemoFolder prepare(Path path) {
    DemoFolder demo = new DemoFolder(path.toAbsolutePath().normalize());
    if (demo.folder.toString().contains(";")) {
      throw new UsageException(
          "H2 cannot open a path with a semicolon: choose another folder with --out.");
    }
    try {
      demo.claimFiles();
      demo.runScript("schema.sql");
      demo.runScript("rows.sql");
    } catch (IOException | SQLException e) {
      throw demo.cannotWrite(e);
    }
    return demo;
  }

  public String sourceUrl() {
    return url(SOURCE, "Oracle");
  }

  public String targetUrl() {
    return url(TARGET, "MSSQLServer");
  }

  /** Inserts, updates and deletes rows, as the source's own application would. */
  public void changeSource() {
    try {
      runScript("changes.sql");
    } catch (SQLException e) {
      throw cannotWrite(e);
    }
  }

  /**
   * Creates a folder for one stop on the batches' way. The next run removes it with its content.
   */
  public Path batchFolder(String name) {
    try {
      return Files.createDirectories(folder.resolve(BATCHES).resolve(name));
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Returns where it is. */
  public Path writePicture(String svg) {
    try {
      return Files.writeString(folder.resolve(PICTURE), svg);
    } catch (IOException e) {
      throw cannotWrite(e);
    }
  }

  /** Returns their folder. They have a target of their own, so that running them has work to do. */
  public Path writeKettleFiles() {
    Path kettle = folder.resolve("kettle");
    new KettleFiles(sourceUrl(), url(KETTLE_TARGET, "MSSQLServer")).writeTo(kettle);
    return kettle;
  }

  private String url(String database, String mode) {
    return "jdbc:h2:" + folder.resolve(database) + ";MODE=" + mode;
  }

  private void claimFiles() throws IOException {
    Path inventory = Files.createDirectories(folder).resolve(INVENTORY);
    List<String> own = Files.exists(inventory) ? Files.readAllLines(inventory) : List.of();
    for (String name : FILES) {
      if (!own.contains(name) && Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        throw new TablesetException(
            "The demo would overwrite "
                + folder.resolve(name)
                + ", which it did not make: choose another folder with --out.");
      }
    }
    Files.write(inventory, FILES);
    for (String name : FILES) {
      if (Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
        PathUtils.delete(folder.resolve(name));
      }
    }
  }

  private void runScript(String script) throws SQLException {
    try (Connection connection = DriverManager.getConnection(sourceUrl());
        Statement statement = connection.createStatement()) {
      statement.execute(
          "RUNSCRIPT FROM 'classpath:/io/tableset/cli/demo/" + script + "' CHARSET 'UTF-8'");
    }
  }

  private TablesetException cannotWrite(Exception cause) {
    return new TablesetException(
        "Cannot write the demo's files in "
            + folder
            + " ("
            + cause
            + "): choose another folder with --out.",
        cause);
  }
}
