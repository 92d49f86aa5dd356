-- What changes when rows come or go without a trigger: the storage of a family's members, which
-- truncating, attaching or dropping one alters, and our triggers' rows, which disabling one does.
SELECT m.place, string_agg(
         CASE WHEN EXISTS (SELECT FROM pg_inherits WHERE inhparent = m.root)
              THEN concat(m.oid, ':', pg_relation_filenode(m.oid)) ELSE '' END
           || ARRAY(SELECT xmin::text FROM pg_trigger WHERE tgrelid = m.oid AND tgname ~ '^tableset_\d+_' ORDER BY tgname)::text,
         ' ' ORDER BY m.oid)
FROM member m
GROUP BY m.place
