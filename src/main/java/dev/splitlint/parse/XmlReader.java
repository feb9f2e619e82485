package dev.splitlint.parse;

import com.ctc.wstx.api.WstxInputProperties;
import com.ctc.wstx.stax.WstxInputFactory;
import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Tree;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import org.codehaus.stax2.XMLInputFactory2;
import org.codehaus.stax2.XMLStreamReader2;

/**
 * Builds a tree from XML. An element with child elements is a mapping, and any other is its text.
 * DTDs and external entities are never read.
 */
final class XmlReader {
  private static final XMLInputFactory FACTORY = new WstxInputFactory();

  static {
    FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    FACTORY.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
    FACTORY.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    FACTORY.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    FACTORY.setProperty(WstxInputProperties.P_MAX_TEXT_LENGTH, Limits.FILE_BYTES);
  }

  private final SourceFile file;
  private final String text;
  private final Budget budget = new Budget();

  /** Woodstox counts from the first character that it is given. */
  private final int origin;

  private final int limit;

  XmlReader(SourceFile file, int origin, int limit) {
    this.file = file;
    this.text = file.text();
    this.origin = origin;
    this.limit = limit;
  }

  Tree read() throws ParseException {
    List<Entry> root = new ArrayList<>();
    try {
      XMLStreamReader2 xml =
          (XMLStreamReader2)
              FACTORY.createXMLStreamReader(new StringReader(text.substring(origin, limit)));
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamConstants.START_ELEMENT) {
          root.add(element(xml, 1));
        }
      }
    } catch (XMLStreamException e) {
      int offset = e.getLocation() == null ? 0 : origin + e.getLocation().getCharacterOffset();
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw ParseException.malformed(offset, "This is not valid XML: " + reason);
    }
    Mapping document = new Mapping(root, List.of(), origin, limit, Layout.XML);
    return new Tree(file, List.of(document), new BitSet(0), new BitSet(0), false);
  }

  private Entry element(XMLStreamReader2 xml, int depth) throws XMLStreamException, ParseException {
    int contentStart = eventEnd(xml);
    int start = text.lastIndexOf('<', contentStart - 1);
    budget.spend(2 + 2 * xml.getAttributeCount(), depth, start);
    String name = xml.getLocalName();
    Scalar key = new Scalar(name, start + 1, start + 1 + name.length(), Scalar.Style.XML);
    List<Entry> entries = attributes(xml, key.end());
    StringBuilder content = new StringBuilder();
    boolean hasEntity = false;
    for (int event = xml.next(); event != XMLStreamConstants.END_ELEMENT; event = xml.next()) {
      switch (event) {
        case XMLStreamConstants.START_ELEMENT -> entries.add(element(xml, depth + 1));
        case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
            content.append(xml.getText());
        case XMLStreamConstants.ENTITY_REFERENCE -> hasEntity = true;
        default -> {}
      }
    }
    int end = eventEnd(xml);
    if (!entries.isEmpty()) {
      Mapping children = new Mapping(entries, List.of(), start, end, Layout.XML);
      return new Entry(key, children, start, contentStart, end);
    }
    int contentEnd = Math.max(contentStart, text.lastIndexOf('<', end - 1));
    Scalar.Style style = hasEntity ? Scalar.Style.OPAQUE : Scalar.Style.XML;
    return new Entry(
        key,
        new Scalar(content.toString(), contentStart, contentEnd, style),
        start,
        contentStart,
        end);
  }

  /**
   * The parser gives no offsets for attributes, but they come in order and the tag is well formed.
   */
  private List<Entry> attributes(XMLStreamReader2 xml, int afterName) {
    List<Entry> entries = new ArrayList<>();
    int at = afterName;
    for (int index = 0; index < xml.getAttributeCount(); index++) {
      String name = xml.getAttributeLocalName(index);
      int start = text.indexOf(name, at);
      int quote = text.indexOf('=', start) + 1;
      while (Character.isWhitespace(text.charAt(quote))) {
        quote++;
      }
      at = text.indexOf(text.charAt(quote), quote + 1) + 1;
      Scalar key = new Scalar("@" + name, start, start + name.length(), Scalar.Style.XML);
      Scalar value = new Scalar(xml.getAttributeValue(index), quote + 1, at - 1, Scalar.Style.XML);
      entries.add(new Entry(key, value, start, quote + 1, at));
    }
    return entries;
  }

  private int eventEnd(XMLStreamReader2 xml) throws XMLStreamException {
    return origin + (int) xml.getLocationInfo().getEndingCharOffset();
  }
}
