package io.tableset.plan.format;

import io.tableset.text.Printable;

/**
 * Writes SVG 1.1 shapes with presentation attributes and nothing else (no style sheet, marker or
 * script), so that Batik in Spoon draws what a browser does. Names can only become character data.
 */
final class Svg {
  private final StringBuilder xml = new StringBuilder();

  Svg(double width, double height) {
    xml.append("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n")
        .append("<svg xmlns=\"http://www.w3.org/2000/svg\" version=\"1.1\"")
        .append(attribute("width", width))
        .append(attribute("height", height))
        .append(" viewBox=\"0 0 " + point(width, height) + "\"")
        .append(
            " font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"13\">\n");
  }

  /** For path data. */
  static String point(double x, double y) {
    return Math.round(x) + " " + Math.round(y);
  }

  /** Groups what the body draws, under a tooltip. */
  void group(String kind, String tooltip, Runnable body) {
    xml.append("<g class=\"" + kind + "\"><title>" + escape(tooltip) + "</title>\n");
    body.run();
    xml.append("</g>\n");
  }

  void rectangle(double x, double y, double width, double height, String style) {
    xml.append("<rect" + attribute("x", x) + attribute("y", y))
        .append(attribute("width", width) + attribute("height", height) + " " + style + "/>\n");
  }

  void text(double x, double baseline, String text, String style) {
    xml.append("<text" + attribute("x", x) + attribute("y", baseline) + " " + style + ">")
        .append(escape(text))
        .append("</text>\n");
  }

  void line(CharSequence path, String colour) {
    xml.append("<path d=\"")
        .append(path)
        .append("\" fill=\"none\" stroke=\"" + colour + "\" stroke-width=\"1.3\"/>\n");
  }

  /** An arrowhead that points left, with its tip there. */
  void arrowhead(double x, double y, String colour) {
    xml.append("<path d=\"M" + point(x, y) + "l9 -4v8z\" fill=\"" + colour + "\"/>\n");
  }

  String finish() {
    return xml + "</svg>\n";
  }

  private static String attribute(String name, double value) {
    return " " + name + "=\"" + Math.round(value) + "\"";
  }

  private static String escape(String text) {
    return Printable.of(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
