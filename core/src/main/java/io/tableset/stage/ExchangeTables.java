package io.tableset.stage;

import io.tableset.exchange.Exchange;

/** The job entry that does a whole copy or sync cycle, without passing rows through the host. */
public final class ExchangeTables extends EntryStage {
  public static final String ID = "TablesetExchange";
  public static final String NAME = "Exchange tables";
  public static final String DESCRIPTION =
      "Copies tables from a source to a target in foreign-key order, or carries their changes, as the commands copy and sync do.";

  private static final String COPY = "copy";
  private static final String FULL = "full";
  static final Setting MODE =
      Setting.choice(
          "mode",
          "Mode",
          "Copy is the initial migration. Sync is one cycle of captured changes. Full is a cycle that compares and mends every row.",
          COPY,
          "sync",
          FULL);

  ExchangeTables() {
    super(
        ID,
        NAME,
        DESCRIPTION,
        CommonSettings.sourceAnd(
            CommonSettings.TARGET,
            CommonSettings.TARGET_SCHEMA,
            CommonSettings.JOBS,
            MODE,
            CommonSettings.FOLLOWER));
  }

  @Override
  void run(Arguments arguments, Host host) {
    String mode = arguments.text(MODE);
    String follower = arguments.text(CommonSettings.FOLLOWER);
    Exchange exchange =
        new Exchange(
            arguments.source(),
            arguments.target(),
            arguments.jobs(),
            follower.isBlank() ? null : follower);
    if (mode.equals(COPY)) {
      LoadReport.tell(exchange.copy(host), host);
    } else {
      exchange
          .sync(mode.equals(FULL), host)
          .ifPresentOrElse(
              applied -> LoadReport.tell(applied, host), () -> host.note("Nothing has changed."));
    }
  }
}
