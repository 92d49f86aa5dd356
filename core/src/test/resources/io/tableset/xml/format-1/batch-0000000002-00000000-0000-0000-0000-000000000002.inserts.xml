<?xml version="1.0" encoding="UTF-8"?>
<inserts>
<rows schema="shop" table="../no&quot;te&lt;\x01\n\\">
<r><v>0</v><n/></r>
<r><v>1</v><v></v></r>
<r><v>2</v><v> leading and trailing </v></r>
<r><v>3</v><v>a\x00b</v></r>
<r><v>4</v><v>\x01\x0b\x7f</v></r>
<r><v>5</v><v>\r\n\t</v></r>
<r><v>6</v><v>]]&gt;&lt;&amp;&quot;'</v></r>
<r><v>7</v><v>\\N</v></r>
<r><v>8</v><v>\\x00\\</v></r>
<r><v>9</v><v>ë€😀</v></r>
<r><v>10</v><v>\xef\xbf\xbe\xef\xbf\xbf </v></r>
</rows>
<rows schema="shop" table="sale">
<r><v>1</v><v>1200</v><v>2025-03-30 02:30:00.5</v><n/><v>a'b</v></r>
</rows>
</inserts>
