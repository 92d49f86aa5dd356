<?xml version="1.0" encoding="UTF-8"?>
<manifest format="1">
  <origin make="MariaDB" ownSchema="shop" identity="00000000-0000-4000-8000-00000000000a"/>
  <batch number="2" id="00000000-0000-0000-0000-000000000002" follower="follower" capture="00000000-0000-0000-0000-000000000000" cut="2" takenAt="2025-03-30T02:30:02.123456Z">
    <predecessor number="1" id="00000000-0000-0000-0000-000000000001"/>
  </batch>
  <inserts bytes="601" xmlBytes="601" sha256="038021728726d33265ef66753fd8431c6d6b94a4ff0ffbe765bfea40fefc9315"/>
  <updates bytes="199" xmlBytes="199" sha256="0042a3357d7ca8673a3f370d813b1cdec7f7e560d5751d737e2d034722e302e5"/>
  <deletes bytes="140" xmlBytes="140" sha256="96cb1471f1fe41ab6b16a478665dcaa803950499946481b6d09943ac9157e661"/>
  <table schema="shop" name="../no&quot;te&lt;\x01\n\\" comment="one\r\ntwo" estimatedRows="7" inserts="11" updates="2" deletes="1">
    <column name="id" kind="INTEGER" size="33" declaration="int(10) unsigned">
      <counter next="12"/>
    </column>
    <column name=" te\txt " kind="TEXT" nullable="true">
      <default form="CONSTANT" text="it's"/>
    </column>
    <index name="PRIMARY" role="PRIMARY">
      <on column="id"/>
    </index>
  </table>
  <table schema="shop" name="sale" estimatedRows="0" whole="true" inserts="1" updates="0" deletes="0">
    <column name="note" kind="INTEGER" size="33" nullable="true"/>
    <column name="total" kind="DECIMAL" size="7" scale="0" adjusts="true">
      <default form="CONSTANT" text="100"/>
    </column>
    <column name="at" kind="INSTANT" scale="3" nullable="true">
      <default form="NOW" text="now()"/>
    </column>
    <column name="day" kind="DATE" nullable="true">
      <default form="TODAY" text="curdate()"/>
    </column>
    <column name="mood" kind="ENUM" size="3" declaration="enum('a''b','')" adjusts="true" nullable="true" generated="true">
      <label text="a'b"/>
      <label text=""/>
      <default form="EXPRESSION" text="f(1)"/>
    </column>
    <index name="by_day" role="PLAIN">
      <on column="day"/>
      <on column="at" descending="true"/>
    </index>
    <foreignKey name="of_note" onUpdate="CASCADE" onDelete="SET_NULL" timing="DEFERRED">
      <parent schema="shop" name="../no&quot;te&lt;\x01\n\\"/>
      <on column="note" parentColumn="id"/>
    </foreignKey>
    <parent schema="other" name="partition parent"/>
    <parent schema="shop" name="../no&quot;te&lt;\x01\n\\"/>
    <particular text="check positive"/>
  </table>
</manifest>
<!-- sha256 54cda20d1f0402185820d0fcce7efa81dd86eea5619fde089ed9d89151271f63 -->
