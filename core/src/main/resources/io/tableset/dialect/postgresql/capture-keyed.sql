    IF TG_OP = 'INSERT' THEN
      INSERT INTO ${aux} (operatype, ${keys}) SELECT 1, ${values} FROM ${newRows} r;
    ELSIF TG_OP = 'DELETE' THEN
      INSERT INTO ${aux} (operatype, ${keys}) SELECT 3, ${values} FROM ${oldRows} r;
    ELSE
      -- Old and new rows come in the same order. A full join is never planned as a nested loop,
      -- which a plan cached for one row would be.
      INSERT INTO ${aux} (operatype, ${keys}, ${oldKeys})
      SELECT 2, ${newKey}, ${oldKeyIfChanged}
      FROM (SELECT row_number() OVER (), ${values} FROM ${newRows} r) n (place, ${keys})
      FULL JOIN (SELECT row_number() OVER (), ${values} FROM ${oldRows} r) o (place, ${keys}) USING (place);
    END IF;
