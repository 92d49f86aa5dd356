CREATE TRIGGER ${name} ${event} ON ${table} FOR EACH ROW
BEGIN
  -- The application's write must not fail if a column or table has been renamed, dropped or widened.
  DECLARE EXIT HANDLER FOR 1054, 1100, 1146, 1264, 1265, 1292, 1366, 1406, 1442
    ${markWhole};
  IF ${condition} THEN
${before}    IF (SELECT next_not_cached_value FROM ${swaps}) % 2 = 1 THEN
      ${writeFirst};
    ELSE
      ${writeSecond};
    END IF;
  END IF;
END
