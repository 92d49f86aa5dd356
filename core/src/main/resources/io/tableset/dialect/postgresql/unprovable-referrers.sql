-- The tables that something refers to in a way that an anti-join of ours would not prove.
SELECT DISTINCT m.place
FROM member m
JOIN pg_constraint k ON k.confrelid = m.oid AND k.conparentid = 0
WHERE m.oid <> m.root
   OR EXISTS (SELECT FROM pg_inherits WHERE inhrelid = k.conrelid)
   OR NOT has_table_privilege(k.conrelid, 'SELECT')
   OR NOT has_table_privilege(k.conrelid, 'UPDATE')
   OR row_security_active(k.conrelid)
