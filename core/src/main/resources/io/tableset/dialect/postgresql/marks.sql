-- What changes when rows do without a trigger: the storage of a family's members, when one is
-- truncated, attached or dropped; our triggers' rows, when one is disabled; and the columns' rows,
-- when one is rewritten or replaced.
SELECT m.place, string_agg(
         CASE WHEN EXISTS (SELECT FROM pg_inherits WHERE inhparent = m.root)
              THEN concat(m.oid, ':', pg_relation_filenode(m.oid)) ELSE '' END
           || ARRAY(SELECT xmin::text FROM pg_trigger WHERE tgrelid = m.oid AND tgname ~ '^tableset_\d+_' ORDER BY tgname)::text
           || (SELECT md5(string_agg(concat(attnum, ':', xmin), ' ' ORDER BY attnum)) FROM pg_attribute WHERE attrelid = m.oid AND attnum > 0),
         ' ' ORDER BY m.oid)
FROM member m
GROUP BY m.place
