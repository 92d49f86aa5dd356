package io.tableset.dialect;

import static java.util.stream.Collectors.joining;

import io.tableset.schema.TableName;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection, with its dialect. Failures leave it as {@link DatabaseException}s. */
public final class Session implements AutoCloseable {
  /** JDBC work that gives a result. */
  @FunctionalInterface
  public interface Call<F, T> {
    T apply(F from) throws SQLException;
  }

  /** JDBC work that gives none. */
  @FunctionalInterface
  public interface Step<F> {
    void accept(F from) throws SQLException;
  }

  private final Database database;
  private final Dialect dialect;
  private final Connection connection;
  private @Nullable Reading reading;
  private @Nullable Writing writing;

  Session(Database database, Dialect dialect, Connection connection) {
    this.database = database;
    this.dialect = dialect;
    this.connection = connection;
  }

  public Database database() {
    return database;
  }

  public Dialect dialect() {
    return dialect;
  }

  public Catalog catalog() {
    return dialect.catalog(this);
  }

  public Definitions definitions() {
    return dialect.definitions(this);
  }

  public Reading reading() {
    if (reading == null) {
      reading = dialect.reading(this);
    }
    return reading;
  }

  public Writing writing() {
    if (writing == null) {
      writing = dialect.writing(this);
    }
    return writing;
  }

  public String quote(String identifier) {
    return dialect.quote(identifier);
  }

  public String quote(TableName table) {
    return quote(table.schema()) + "." + quote(table.name());
  }

  /** A list with commas. */
  public String quote(List<String> identifiers) {
    return identifiers.stream().map(this::quote).collect(joining(", "));
  }

  public <T> T call(Call<Connection, T> work) {
    try {
      return work.apply(connection);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  public void run(Step<Connection> work) {
    try {
      work.accept(connection);
    } catch (SQLException e) {
      throw failure(e);
    }
  }

  public DatabaseException failure(SQLException cause) {
    return new DatabaseException(
        database.role(), dialect.describe(cause).replaceAll("\\s*\\R\\s*", " "), cause);
  }

  /** Runs a statement, and returns how many rows it changed. */
  public long execute(String sql, @Nullable Object... parameters) {
    return call(
        unused -> {
          try (Statement statement = start(sql, parameters)) {
            return Math.max(0, statement.getLargeUpdateCount());
          }
        });
  }

  public void executeAll(List<String> statements) {
    statements.forEach(this::execute);
  }

  public void forEachRow(String sql, Step<ResultSet> action, @Nullable Object... parameters) {
    run(
        unused -> {
          try (Statement statement = start(sql, parameters);
              ResultSet rows = statement.getResultSet()) {
            while (rows.next()) {
              action.accept(rows);
            }
          }
        });
  }

  /** One result for each row. All are held in memory. */
  public <T> List<T> list(String sql, Call<ResultSet, T> mapper, @Nullable Object... parameters) {
    List<T> results = new ArrayList<>();
    forEachRow(sql, row -> results.add(mapper.apply(row)), parameters);
    return results;
  }

  /** The first column of each row. */
  public List<String> strings(String sql, @Nullable Object... parameters) {
    return list(sql, row -> row.getString(1), parameters);
  }

  /** The first value of the first row, unless there is none or it is NULL. */
  public Optional<String> string(String sql, @Nullable Object... parameters) {
    return strings(sql, parameters).stream().limit(1).filter(Objects::nonNull).findFirst();
  }

  /** Whether the first value of the first row is true. */
  public boolean isTrue(String sql, @Nullable Object... parameters) {
    return list(sql, row -> row.getBoolean(1), parameters).stream().findFirst().orElse(false);
  }

  private Statement start(String sql, @Nullable Object[] parameters) throws SQLException {
    Statement statement =
        parameters.length == 0 ? connection.createStatement() : connection.prepareStatement(sql);
    try {
      if (parameters.length == 0) {
        // Braces in a name or a default are the user's text, not JDBC escapes.
        statement.setEscapeProcessing(false);
        statement.execute(sql);
      } else {
        PreparedStatement prepared = (PreparedStatement) statement;
        for (int i = 0; i < parameters.length; i++) {
          prepared.setObject(i + 1, parameters[i]);
        }
        prepared.execute();
      }
      return statement;
    } catch (SQLException e) {
      statement.close();
      throw e;
    }
  }

  public Savepoint savepoint() {
    return call(Connection::setSavepoint);
  }

  public void rollbackTo(Savepoint savepoint) {
    run(unused -> connection.rollback(savepoint));
  }

  public void release(Savepoint savepoint) {
    run(unused -> connection.releaseSavepoint(savepoint));
  }

  /** Does the work and returns true, or undoes it and returns false if the database refuses it. */
  public boolean attempt(Runnable work) {
    Savepoint before = savepoint();
    try {
      work.run();
    } catch (DatabaseException refused) {
      rollbackTo(before);
      return false;
    }
    release(before);
    return true;
  }

  public void commit() {
    run(Connection::commit);
  }

  public void rollback() {
    run(Connection::rollback);
  }

  /** Ends the connection, and with it whatever was not committed. */
  @Override
  public void close() {
    discard(connection);
  }

  static void discard(Connection connection) {
    try (connection) {
      connection.rollback();
    } catch (SQLException alreadyBroken) {
      // The server undoes the transaction of a broken connection by itself.
    }
  }
}
