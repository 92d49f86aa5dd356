package io.tableset.dialect.mariadb;

import static java.util.stream.Collectors.toList;

import io.tableset.dialect.DatabaseException;
import io.tableset.dialect.Session;
import io.tableset.schema.Table;
import io.tableset.schema.TableName;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;

/**
 * Finds out what this account may do by trying statements that change nothing. Rights come from
 * roles and from patterns at four levels, so reading the grant tables would mean redoing the
 * server's work.
 */
final class Rights {
  private static final Set<Integer> DENIED = Set.of(1044, 1142, 1143, 1227);

  private final Session session;

  Rights(Session session) {
    this.session = session;
  }

  /** The probe gives a statement that needs just that privilege, and touches no row. */
  List<String> missingOn(List<Table> tables, String privilege, Function<Table, String> probe) {
    return tables.stream()
        .filter(table -> isDenied(probe.apply(table)))
        .map(table -> grant(privilege, session.quote(table.name())))
        .collect(toList());
  }

  /**
   * Each probe names a table that does not exist, which the server says only to those with the
   * right.
   */
  List<String> missingToCreateIn(String schema) {
    String absent = session.quote(new TableName(schema, "tableset_" + UUID.randomUUID()));
    String alsoAbsent = session.quote(new TableName(schema, "tableset_" + UUID.randomUUID()));
    Map<String, String> probes =
        new TreeMap<>(
            Map.of(
                "SELECT", "SELECT 1 FROM " + absent,
                "INSERT", "INSERT INTO " + absent + " VALUES ()",
                "UPDATE", "UPDATE " + absent + " SET x = 1",
                "DELETE", "DELETE FROM " + absent,
                "CREATE", "CREATE TABLE " + absent + " LIKE " + alsoAbsent,
                "ALTER", "ALTER TABLE " + absent + " COMMENT = ''",
                "DROP", "DROP TABLE " + absent));
    probes.values().removeIf(probe -> !isDenied(probe));
    return probes.isEmpty()
        ? List.of()
        : List.of(grant(String.join(", ", probes.keySet()), session.quote(schema) + ".*"));
  }

  private boolean isDenied(String statement) {
    try {
      // Preparing checks the rights, and neither runs the statement nor writes it to the binary
      // log.
      // But ALTER and DROP are checked only when they run.
      boolean mustRun = statement.startsWith("ALTER") || statement.startsWith("DROP");
      session.execute(
          mustRun ? statement : "PREPARE tableset_probe FROM " + MariadbTypes.literal(statement));
      return false;
    } catch (DatabaseException e) {
      return DENIED.contains(e.vendorCode());
    }
  }

  private String grant(String privileges, String object) {
    String account = session.strings("SELECT CURRENT_USER()").get(0);
    int at = account.lastIndexOf('@');
    return "GRANT "
        + privileges
        + " ON "
        + object
        + " TO "
        + session.quote(account.substring(0, at))
        + "@"
        + session.quote(account.substring(at + 1))
        + ";";
  }
}
