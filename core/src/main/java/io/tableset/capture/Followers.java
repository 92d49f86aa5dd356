package io.tableset.capture;

import io.tableset.batch.BatchLabel;
import io.tableset.batch.Position;
import io.tableset.batch.PositionJson;
import io.tableset.dialect.RecordTable;
import io.tableset.dialect.Session;
import io.tableset.schema.OwnTables;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The source's record of how far each of its targets has got. */
final class Followers {
  private final Session session;
  private final RecordTable table;

  Followers(Session session, String home) {
    this.session = session;
    table = tableIn(home);
  }

  static RecordTable tableIn(String home) {
    return new RecordTable(
            home, OwnTables.FOLLOWERS, "The targets for which Tableset keeps changes.")
        .key("name", RecordTable.NAME)
        .column("last_number", RecordTable.BIGINT)
        .column("cut", RecordTable.BIGINT)
        .column("position", RecordTable.TEXT)
        .column("current_at", RecordTable.NAME);
  }

  List<Follower> all() {
    return session.list(table.sql(session, "SELECT * FROM {} ORDER BY 1"), Follower::new);
  }

  Optional<Follower> find(String name) {
    return session
        .list(table.sql(session, "SELECT * FROM {} WHERE {name} = ?"), Follower::new, name)
        .stream()
        .findFirst();
  }

  /** From now on, nothing stamped after that cut is released until this follower has it. */
  void add(String name, long cut) {
    session.execute(
        table.sql(session, "INSERT INTO {} ({name}, {last_number}, {cut}) VALUES (?, 0, ?)"),
        name,
        cut);
  }

  void setLastNumber(String name, long number) {
    session.execute(
        table.sql(session, "UPDATE {} SET {last_number} = ? WHERE {name} = ?"), number, name);
  }

  void setPosition(Position position) {
    BatchLabel label = position.label();
    session.execute(
        table.sql(session, "UPDATE {} SET {position} = ? WHERE {name} = ?"),
        PositionJson.write(position),
        label.follower());
    setCut(label.follower(), label.cut(), label.takenAt());
  }

  void setCut(String name, long cut, Instant currentAt) {
    session.execute(
        table.sql(session, "UPDATE {} SET {cut} = ?, {current_at} = ? WHERE {name} = ?"),
        cut,
        currentAt.toString(),
        name);
  }

  void remove(String name) {
    session.execute(table.sql(session, "DELETE FROM {} WHERE {name} = ?"), name);
  }

  /** One target. */
  static final class Follower {
    final String name;

    /** The highest batch number given out, whether or not that batch got anywhere. */
    final long lastNumber;

    /**
     * It has every change stamped up to here. Later than its last batch's, if those since had none
     * for it.
     */
    final long cut;

    /** The last batch known to be safe. */
    final @Nullable Position released;

    /** When it was last known to have everything. */
    final @Nullable Instant currentAt;

    Follower(ResultSet row) throws SQLException {
      name = row.getString("name");
      lastNumber = row.getLong("last_number");
      cut = row.getLong("cut");
      released =
          Optional.ofNullable(row.getString("position")).map(PositionJson::read).orElse(null);
      currentAt = Optional.ofNullable(row.getString("current_at")).map(Instant::parse).orElse(null);
    }

    boolean hasReleased(Position position) {
      return released != null && released.label().id().equals(position.label().id());
    }

    /**
     * Whether the source gave out this batch after the released one, and has every change since.
     */
    boolean isAhead(Position position, Registry.Head capture) {
      BatchLabel label = position.label();
      return capture.id.equals(label.captureId())
          && name.equals(label.follower())
          && label.number() > (released == null ? 0 : released.label().number())
          && label.number() <= lastNumber
          && label.cut() >= cut
          && label.cut() <= capture.lastCut;
    }
  }
}
