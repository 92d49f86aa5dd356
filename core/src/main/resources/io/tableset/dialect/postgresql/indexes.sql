-- Indexes. An ordinary one is a B-tree over whole columns of every row.
SELECT n.nspname, c.relname, x.relname, i.indisprimary, i.indisunique,
       am.amname = 'btree' AND i.indexprs IS NULL AND i.indpred IS NULL AND NOT i.indisexclusion AS ordinary,
       ARRAY(SELECT (SELECT attname::text FROM pg_attribute WHERE attrelid = c.oid AND attnum = i.indkey[k])
             FROM generate_series(0, i.indnkeyatts - 1) k ORDER BY k) AS columns,
       i.indoption::text AS options
FROM pg_index i
JOIN pg_class c ON c.oid = i.indrelid
JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN pg_class x ON x.oid = i.indexrelid
JOIN pg_am am ON am.oid = x.relam
WHERE n.nspname = ANY (?) AND c.relkind IN ('r', 'p') AND i.indisvalid
ORDER BY c.oid, x.relname
