<?xml version="1.0" encoding="UTF-8"?>
<deletes>
<rows schema="shop" table="../no&quot;te&lt;\x01\n\\">
<r><v>23</v></r>
</rows>
</deletes>
