
DECLARE
  fits boolean;
BEGIN
  -- The application's write must not fail if a column has been renamed or retyped. Nothing is
  -- written inside this block, so it uses up no transaction id.
  BEGIN
    IF TG_OP = 'TRUNCATE' THEN
      fits := false;
    ELSIF TG_OP = 'DELETE' THEN
      SELECT ${fits} INTO fits FROM ${oldRows} r LIMIT 1;
    ELSE
      SELECT ${fits} INTO fits FROM ${newRows} r LIMIT 1;
    END IF;
  EXCEPTION WHEN OTHERS THEN
    fits := false;
  END;

  IF fits IS NULL THEN
    NULL; -- The statement changed no row.
  ELSIF NOT fits THEN
    INSERT INTO ${wholeTables} (operatype, k1) VALUES (2, ${id});
  ELSIF coalesce(pg_sequence_last_value(${swaps}), 0) % 2 = 0 THEN
${writeFirst}
  ELSE
${writeSecond}
  END IF;
  RETURN NULL;
END
