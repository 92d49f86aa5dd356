-- Opens a query about some tables: "given" has their places in the two arrays, from 1, and "member"
-- adds their partitions and heirs.
WITH RECURSIVE given AS (
  SELECT t.place, c.oid, c.relnamespace
  FROM unnest(?::name[], ?::name[]) WITH ORDINALITY t (schema_name, table_name, place)
  JOIN pg_namespace n ON n.nspname = t.schema_name
  JOIN pg_class c ON c.relnamespace = n.oid AND c.relname = t.table_name
), member (place, root, oid) AS (
  SELECT place, oid, oid FROM given
  UNION
  SELECT m.place, m.root, i.inhrelid FROM member m JOIN pg_inherits i ON i.inhparent = m.oid
)
