package io.tableset.testing;

/** A small schema for any make: a NOT NULL cycle, and the values that hosts tend to lose. */
public final class Shop {
  /** In all four tables. */
  public static final long ROWS = 11;

  private Shop() {}

  public static TestDatabase createIn(TestDatabase database) {
    return database.execute(
        "CREATE TABLE \"store\" (\"id\" INT PRIMARY KEY, \"manager\" INT NOT NULL)",
        "CREATE TABLE \"staff\" (\"id\" INT PRIMARY KEY, \"store\" INT NOT NULL, \"name\" VARCHAR(40))",
        "CREATE TABLE \"sale\" (\"id\" INT PRIMARY KEY, \"staff\" INT, \"total\" DECIMAL(30, 10), \"day\" DATE, \"note\" VARCHAR(40))",
        "CREATE TABLE \"tag\" (\"label\" VARCHAR(10))",
        "INSERT INTO \"store\" VALUES (1, 2)",
        "INSERT INTO \"staff\" VALUES (1, 1, 'Zo\u00eb \ud83d\ude00'), (2, 1, 'tab\tand\r\nbreak')",
        "INSERT INTO \"sale\" VALUES (1, 1, 12345678901234567890.0123456789, '2025-03-30', ''), (2, 2, 0.1, NULL, NULL), (3, NULL, NULL, NULL, ' ${HOME} ')",
        "INSERT INTO \"tag\" VALUES (''), (NULL), ('\\E'), ('\\N'), (' ')",
        "ALTER TABLE \"store\" ADD FOREIGN KEY (\"manager\") REFERENCES \"staff\" (\"id\")",
        "ALTER TABLE \"staff\" ADD FOREIGN KEY (\"store\") REFERENCES \"store\" (\"id\")",
        "ALTER TABLE \"sale\" ADD FOREIGN KEY (\"staff\") REFERENCES \"staff\" (\"id\")");
  }
}
