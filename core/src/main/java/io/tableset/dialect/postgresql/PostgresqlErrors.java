package io.tableset.dialect.postgresql;

import io.tableset.dialect.DatabaseException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Puts the fields of a server error into one sentence. */
final class PostgresqlErrors {
  private static final Pattern COPY_COLUMN =
      Pattern.compile("COPY .*?, line \\d+, (column .*?)(?::|$)", Pattern.MULTILINE);

  /** Shorter than the second after which a writer that we hold up would be taken for deadlocked. */
  static final String BRIEF_WAIT = "lock_timeout = '300ms'";

  private PostgresqlErrors() {}

  static boolean isLockTimeout(DatabaseException failure) {
    return failure.sqlState().equals("55P03");
  }

  static String describe(SQLException error) {
    ServerErrorMessage fields =
        error instanceof PSQLException ? ((PSQLException) error).getServerErrorMessage() : null;
    if (fields == null) {
      return String.valueOf(error.getMessage());
    }
    Matcher column = COPY_COLUMN.matcher(Objects.toString(fields.getWhere(), ""));
    // The detail of a failed check or NOT NULL is the whole row, which does not belong in a log.
    boolean aboutKey =
        Set.of("23503", "23505", "23P01").contains(String.valueOf(fields.getSQLState()));
    return (column.find() ? column.group(1) + ": " : "")
        + fields.getMessage()
        + (aboutKey && fields.getDetail() != null ? ". " + fields.getDetail() : "");
  }
}
