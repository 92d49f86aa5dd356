-- The user's triggers and rules that are switched on. Events are bits: 4 insert, 8 delete, 16 update, 32 truncate.
SELECT m.place, n.nspname, c.relname, r.kind, r.name, r.mode, r.events, pg_has_role(c.relowner, 'USAGE'),
       pg_get_userbyid(c.relowner)
FROM member m
JOIN pg_class c ON c.oid = m.oid
JOIN pg_namespace n ON n.oid = c.relnamespace
CROSS JOIN LATERAL (
  SELECT 'TRIGGER' AS kind, tgname AS name, tgenabled AS mode, tgtype::int AS events
  FROM pg_trigger WHERE tgrelid = m.oid AND NOT tgisinternal AND tgname !~ '^tableset_\d+_'
  UNION ALL
  SELECT 'RULE', rulename, ev_enabled, CASE ev_type WHEN '2' THEN 16 WHEN '3' THEN 4 WHEN '4' THEN 8 ELSE 0 END
  FROM pg_rewrite WHERE ev_class = m.oid
) r
WHERE r.mode <> 'D'
ORDER BY 1, 2, 3, 5
