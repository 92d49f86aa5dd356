package io.tableset.dialect;

import io.tableset.TablesetException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Several sessions with one database, opened and closed together. */
public final class Sessions implements AutoCloseable {
  private final List<Session> all = new ArrayList<>();

  /** Opens at least one. A server that allows no more connections gives fewer than wanted. */
  public Sessions(Database database, int wanted) {
    all.add(database.open());
    all.addAll(openUpTo(database, wanted - 1, session -> {}));
  }

  /** Opens and prepares as many of that number as the server allows, perhaps none. */
  public static List<Session> openUpTo(Database database, int wanted, Consumer<Session> prepare) {
    List<Session> opened = new ArrayList<>();
    Session next = null;
    try {
      while (opened.size() < wanted) {
        next = database.open();
        prepare.accept(next);
        opened.add(next);
        next = null;
      }
    } catch (TablesetException noMore) {
      if (next != null) {
        next.close();
      }
    }
    return opened;
  }

  public List<Session> all() {
    return all;
  }

  @Override
  public void close() {
    all.forEach(Session::close);
  }
}
