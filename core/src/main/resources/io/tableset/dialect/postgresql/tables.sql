-- Tables, partitions among them, with a guess at their rows. Those of extensions are not the user's.
SELECT n.nspname, c.relname, coalesce(d.description, ''),
       CASE WHEN c.relkind = 'p' THEN 0
            WHEN c.reltuples > 0 THEN c.reltuples::bigint
            ELSE pg_stat_get_live_tuples(c.oid) END
FROM pg_class c
JOIN pg_namespace n ON n.oid = c.relnamespace
LEFT JOIN pg_description d ON d.classoid = 'pg_class'::regclass AND d.objoid = c.oid AND d.objsubid = 0
WHERE n.nspname = ANY (?) AND c.relkind IN ('r', 'p')
  AND NOT EXISTS (SELECT FROM pg_depend e
                  WHERE e.classid = 'pg_class'::regclass AND e.objid = c.oid AND e.deptype = 'e')
ORDER BY 1, 2
