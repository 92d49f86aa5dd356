package io.tableset.plan.format;

import static io.tableset.plan.Schemas.plan;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import io.tableset.plan.Plan;
import io.tableset.plan.Schemas;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** What each format says, and that no name can be more than data in it. */
class PlanFormatTest {
  private static final Plan SHOP =
      plan("address", "store staff address", "staff store staff", "sale staff address");
  private static final String ODD_NAME = "<b>&\"a,b\"\r\n\u0001\u001b[2J]]>订单";
  private static final String ODD_NAME_SHOWN = "<b>&\"a,b\"\\u000d\\u000a\\u0001\\u001b[2J]]>订单";

  @Test
  void table() {
    assertThat(PlanFormat.TABLE.render(SHOP).lines())
        .containsExactly(
            "Level  Table    Cycle  Refers to",
            "A1     address",
            "A2     staff    1      store, itself",
            "A2     store    1      address, staff",
            "A3     sale            address, staff",
            "",
            "4 tables in 3 levels, with 1 cycle.");
  }

  @Test
  void tableAlignsWideLetters() {
    assertThat(PlanFormat.TABLE.render(plan("a", "订单明细 a", "b a")).lines())
        .contains("A2     b                a", "A2     订单明细         a");
  }

  @Test
  void csv() {
    assertThat(PlanFormat.CSV.render(SHOP))
        .isEqualTo("table,level,cycle\naddress,1,\nstaff,2,1\nstore,2,1\nsale,3,\n");
  }

  @Test
  void json() {
    assertThat(JsonParser.parseString(PlanFormat.JSON.render(plan("a a", "b c a", "c b"))))
        .isEqualTo(
            JsonParser.parseString(
                "{levels: 2, tables: ["
                    + "{table: a, schema: app, name: a, level: 1, cycle: null, parents: [], refersToItself: true},"
                    + "{table: b, schema: app, name: b, level: 2, cycle: 1, parents: [a, c], refersToItself: false},"
                    + "{table: c, schema: app, name: c, level: 2, cycle: 1, parents: [b], refersToItself: false}]}"));
  }

  @Test
  void svgShowsLevelsTablesAndCycles() throws Exception {
    assertThat(inSvg(SHOP, "/svg/text")).contains("A1", "A2", "A3");
    assertThat(inSvg(SHOP, "//g[@class='table']/text"))
        .containsExactly("address", "staff", "store", "sale");
    assertThat(inSvg(SHOP, "//g[@class='table']/title")).contains("staff refers to store, itself");
    assertThat(inSvg(SHOP, "//g[@class='cycle']/text")).containsExactly("cycle 1");
    assertThat(inSvg(SHOP, "//g[@class='cycle']/path[@fill='none']")).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2000})
  void svgHasABoxForEveryTable(int tables) throws Exception {
    assertThat(inSvg(Schemas.random(tables, 1), "//g[@class='table']/rect")).hasSize(tables);
  }

  @Test
  void csvAndJsonKeepAnOddNameExactly() {
    assertThat(PlanFormat.CSV.render(plan(ODD_NAME)))
        .isEqualTo("table,level,cycle\n\"<b>&\"\"a,b\"\"\r\n\u0001\u001b[2J]]>订单\",1,\n");
    assertThat(
            JsonParser.parseString(PlanFormat.JSON.render(plan(ODD_NAME)))
                .getAsJsonObject()
                .getAsJsonArray("tables")
                .get(0)
                .getAsJsonObject()
                .get("table")
                .getAsString())
        .isEqualTo(ODD_NAME);
  }

  @Test
  void tableAndSvgSpellOutControlCharacters() throws Exception {
    assertThat(PlanFormat.TABLE.render(plan(ODD_NAME)).lines())
        .contains("A1     " + ODD_NAME_SHOWN);
    assertThat(inSvg(plan(ODD_NAME), "//g/text")).containsExactly(ODD_NAME_SHOWN);
    assertThat(inSvg(plan("\ud800\uffff😀"), "//g/text")).containsExactly("\\ud800\\uffff😀");
  }

  private static List<String> inSvg(Plan plan, String path) throws Exception {
    Document svg =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new ByteArrayInputStream(PlanFormat.SVG.render(plan).getBytes(UTF_8)));
    NodeList nodes =
        (NodeList)
            XPathFactory.newInstance().newXPath().evaluate(path, svg, XPathConstants.NODESET);
    List<String> texts = new ArrayList<>();
    for (int i = 0; i < nodes.getLength(); i++) {
      texts.add(nodes.item(i).getTextContent());
    }
    return texts;
  }
}
