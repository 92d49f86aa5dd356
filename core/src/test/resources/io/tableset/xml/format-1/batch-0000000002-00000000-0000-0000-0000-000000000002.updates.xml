<?xml version="1.0" encoding="UTF-8"?>
<updates>
<rows schema="shop" table="../no&quot;te&lt;\x01\n\\">
<r><v>20</v><v>kept key</v><n/></r>
<r><v>22</v><v>new key</v><v>21</v></r>
</rows>
</updates>
