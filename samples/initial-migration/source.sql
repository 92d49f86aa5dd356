-- The source: a library, in which a branch and its head librarian refer to each other.
-- H2 runs this script for each new connection, so every statement can be repeated.

CREATE TABLE IF NOT EXISTS branch (id INT PRIMARY KEY, town VARCHAR(40) NOT NULL, head_id INT NOT NULL)
  AS VALUES (1, 'Leiden', 1), (2, 'Ghent', 3);

CREATE TABLE IF NOT EXISTS librarian (id INT PRIMARY KEY, name VARCHAR(40) NOT NULL, branch_id INT NOT NULL)
  AS VALUES (1, 'Anouk', 1), (2, 'Bram', 1), (3, 'Celine', 2);

CREATE TABLE IF NOT EXISTS book (id INT PRIMARY KEY, title VARCHAR(80) NOT NULL, subtitle VARCHAR(80))
  AS VALUES (1, 'Frankenstein', 'The Modern Prometheus'), (2, 'Emma', NULL), (3, 'Flatland', '');

CREATE TABLE IF NOT EXISTS volume (id INT PRIMARY KEY, book_id INT NOT NULL, branch_id INT NOT NULL)
  AS VALUES (1, 1, 1), (2, 1, 2), (3, 2, 2), (4, 3, 1);

CREATE TABLE IF NOT EXISTS loan (id INT PRIMARY KEY, volume_id INT NOT NULL, due DATE NOT NULL)
  AS VALUES (1, 2, DATE '2025-03-30'), (2, 4, DATE '2025-04-06');

ALTER TABLE branch ADD CONSTRAINT IF NOT EXISTS branch_head FOREIGN KEY (head_id) REFERENCES librarian (id);
ALTER TABLE librarian ADD CONSTRAINT IF NOT EXISTS librarian_branch FOREIGN KEY (branch_id) REFERENCES branch (id);
ALTER TABLE volume ADD CONSTRAINT IF NOT EXISTS volume_book FOREIGN KEY (book_id) REFERENCES book (id);
ALTER TABLE volume ADD CONSTRAINT IF NOT EXISTS volume_branch FOREIGN KEY (branch_id) REFERENCES branch (id);
ALTER TABLE loan ADD CONSTRAINT IF NOT EXISTS loan_volume FOREIGN KEY (volume_id) REFERENCES volume (id);
