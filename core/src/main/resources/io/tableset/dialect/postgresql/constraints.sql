-- Foreign keys and checks, without the copies that partitions get of their parent's.
SELECT n.nspname, c.relname, k.conname, k.contype, pn.nspname, p.relname,
       ARRAY(SELECT (SELECT attname::text FROM pg_attribute WHERE attrelid = k.conrelid AND attnum = u.attnum)
             FROM unnest(k.conkey) WITH ORDINALITY u (attnum, place) ORDER BY u.place) AS columns,
       ARRAY(SELECT (SELECT attname::text FROM pg_attribute WHERE attrelid = k.confrelid AND attnum = u.attnum)
             FROM unnest(k.confkey) WITH ORDINALITY u (attnum, place) ORDER BY u.place) AS parent_columns,
       k.confupdtype, k.confdeltype, k.condeferrable, k.condeferred
FROM pg_constraint k
JOIN pg_class c ON c.oid = k.conrelid
JOIN pg_namespace n ON n.oid = c.relnamespace
LEFT JOIN pg_class p ON p.oid = k.confrelid
LEFT JOIN pg_namespace pn ON pn.oid = p.relnamespace
WHERE n.nspname = ANY (?) AND k.contype IN ('f', 'c') AND k.conparentid = 0
ORDER BY c.oid, k.conname
