package io.tableset.stage;

/** The job entry that does a whole copy, without passing rows through the host. */
public final class ExchangeTables extends EntryStage {
  public static final String ID = "TablesetExchange";
  public static final String NAME = "Exchange tables";
  public static final String DESCRIPTION =
      "Copies tables from a source to a target in foreign-key order, as the command copy does.";

  ExchangeTables() {
    super(ID, NAME, DESCRIPTION, CommonSettings.all());
  }

  @Override
  void run(Arguments arguments, Host host) {
    LoadReport.tell(arguments.exchange().copy(host), host);
  }
}
