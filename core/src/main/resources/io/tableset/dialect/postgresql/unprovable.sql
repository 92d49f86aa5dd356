-- The tables with a constraint that the replica role skips and that an anti-join of ours would not prove.
SELECT DISTINCT m.place
FROM member m
JOIN pg_constraint k ON k.conrelid = m.oid AND k.conparentid = 0
WHERE (k.contype IN ('p', 'u', 'x') AND k.condeferrable)
   OR (k.contype = 'f' AND (
        k.confmatchtype <> 's'
        OR m.oid <> m.root
        OR EXISTS (SELECT FROM pg_inherits WHERE inhrelid = k.confrelid)
        OR NOT has_table_privilege(k.confrelid, 'SELECT')
        OR NOT has_table_privilege(k.confrelid, 'UPDATE')
        OR row_security_active(k.confrelid)
        OR EXISTS (SELECT FROM unnest(k.conkey, k.confkey) u (child, parent)
                   JOIN pg_attribute a ON a.attrelid = k.conrelid AND a.attnum = u.child
                   JOIN pg_attribute b ON b.attrelid = k.confrelid AND b.attnum = u.parent
                   WHERE a.attcollation <> b.attcollation)))
