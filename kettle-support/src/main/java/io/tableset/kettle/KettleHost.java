package io.tableset.kettle;

import io.tableset.TablesetException;
import io.tableset.UsageException;
import io.tableset.dialect.Database;
import io.tableset.stage.Host;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.database.DatabaseMeta;
import org.pentaho.di.core.logging.LogChannelInterface;
import org.pentaho.di.core.variables.VariableSpace;
import org.pentaho.di.job.Job;

/** What a step and a job entry have in common as hosts: variables, connections and the log. */
public abstract class KettleHost implements Host {
  private final KettleVariables variables;
  private final List<DatabaseMeta> databases;
  private final LogChannelInterface log;

  protected KettleHost(
      VariableSpace variables,
      @Nullable Job job,
      List<DatabaseMeta> databases,
      LogChannelInterface log) {
    this.variables = new KettleVariables(variables, job);
    this.databases = databases;
    this.log = log;
  }

  /**
   * Runs a stage, and logs its failure as one sentence. The stack trace needs log level Debug.
   *
   * @return whether it succeeded
   */
  public boolean attempt(Runnable stage) {
    try {
      stage.run();
      return true;
    } catch (TablesetException e) {
      if (stopRequested()) {
        // Whoever stopped the run has logged the error, if there was one.
        log.logBasic(e.getMessage());
      } else {
        log.logError(e.getMessage());
      }
      StringWriter trace = new StringWriter();
      e.printStackTrace(new PrintWriter(trace));
      log.logDebug(trace.toString());
      return false;
    }
  }

  @Override
  public String resolve(String text) {
    return variables.resolve(text);
  }

  @Override
  public String password(String text) {
    return variables.password(text);
  }

  @Override
  public Database source(String connection) {
    return connector(connection).asSource();
  }

  @Override
  public Database target(String connection) {
    return connector(connection).asTarget();
  }

  private KettleConnector connector(String name) {
    DatabaseMeta definition =
        KettleConnector.find(databases, name)
            .orElseThrow(
                () ->
                    new UsageException(
                        "There is no database connection \""
                            + name
                            + "\": define it, or choose another."));
    return new KettleConnector(definition, variables, this);
  }

  @Override
  public void note(String message) {
    log.logBasic(message);
  }

  @Override
  public void phase(String name) {
    log.logBasic(name);
  }
}
