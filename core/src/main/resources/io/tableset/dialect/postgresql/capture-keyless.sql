    IF TG_OP <> 'INSERT' THEN
      INSERT INTO ${aux} (operatype, ${keys}) SELECT 3, ${values} FROM ${oldRows} r;
    END IF;
    IF TG_OP <> 'DELETE' THEN
      INSERT INTO ${aux} (operatype, ${keys}) SELECT 1, ${values} FROM ${newRows} r;
    END IF;
