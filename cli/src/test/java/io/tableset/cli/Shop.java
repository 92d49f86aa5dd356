package io.tableset.cli;

import io.tableset.testing.TestDatabase;

/** A small schema that every make accepts, with the same spelling on each. */
final class Shop {
  static final String PLAN_CSV = "table,level,cycle\ncustomer,1,\ngröße,1,\norders,2,\n";

  private Shop() {}

  static TestDatabase fill(TestDatabase database) {
    return database.execute(
        "CREATE TABLE \"customer\" (\"id\" INT PRIMARY KEY, \"name\" VARCHAR(20) NOT NULL)",
        "CREATE TABLE \"orders\" (\"id\" INT PRIMARY KEY, \"buyer\" INT,"
            + " FOREIGN KEY (\"buyer\") REFERENCES \"customer\" (\"id\"))",
        "CREATE TABLE \"größe\" (\"id\" INT PRIMARY KEY)",
        "INSERT INTO \"customer\" VALUES (1, 'One'), (2, 'Customer 二')",
        "INSERT INTO \"orders\" VALUES (10, 1), (11, 2), (12, NULL)");
  }
}
