package io.tableset.batch;

/** What a target needs to know of the database that a batch came from. */
public final class Origin {
  private final String make;
  private final String ownSchema;
  private final String identity;

  public Origin(String make, String ownSchema, String identity) {
    this.make = make;
    this.ownSchema = ownSchema;
    this.identity = identity;
  }

  /** The dialect's name, which says whose SQL the columns' declarations are. */
  public String make() {
    return make;
  }

  /** The source connection's own schema, or the empty string if it has none. */
  public String ownSchema() {
    return ownSchema;
  }

  /** A UUID that is the same by whatever URL the database is reached, and differs for any other. */
  public String identity() {
    return identity;
  }
}
