package dev.splitlint.parse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Tree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Builds a tree from JSON, which may be indented with tabs as YAML may not. */
final class JsonReader {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .build();

  private final SourceFile file;
  private final Budget budget = new Budget();
  private final BitSet quoted = new BitSet(0);

  JsonReader(SourceFile file) {
    this.file = file;
  }

  Tree read() throws ParseException {
    List<Node> documents = new ArrayList<>();
    try (JsonParser parser =
        FACTORY.createParser(file.text().substring(file.contentStart()).toCharArray())) {
      while (parser.nextToken() != null) {
        documents.add(node(parser, 0));
      }
    } catch (StreamConstraintsException e) {
      throw ParseException.pastLimit(0, "it has a key or a number that is too long for JSON");
    } catch (JsonProcessingException e) {
      int offset = e.getLocation() == null ? 0 : (int) e.getLocation().getCharOffset();
      String reason =
          e.getOriginalMessage().replaceFirst("(?s) \\((start marker|for \\w+ starting) at .*", "");
      throw ParseException.malformed(
          file.contentStart() + offset, "This is not valid JSON: " + reason + ".");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Tree(file, documents, new BitSet(0), quoted, true);
  }

  private Node node(JsonParser parser, int depth) throws IOException, ParseException {
    int start = tokenStart(parser);
    budget.spend(depth, start);
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      List<Entry> entries = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        Scalar key = (Scalar) node(parser, depth + 1);
        parser.nextToken();
        Node value = node(parser, depth + 1);
        entries.add(new Entry(key, value, key.start(), value.start(), value.end()));
      }
      return new Mapping(entries, List.of(), start, tokenStart(parser) + 1, Layout.FLOW);
    }
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<Item> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        Node value = node(parser, depth + 1);
        items.add(new Item(value, value.start(), value.end()));
      }
      return new Sequence(items, start, tokenStart(parser) + 1, Layout.FLOW);
    }
    String text = parser.getText();
    if (file.text().charAt(start) != '"') {
      return new Scalar(text, start, start + text.length(), Scalar.Style.PLAIN);
    }
    int end = stringEnd(start);
    quoted.set(start, end);
    return new Scalar(text, start, end, Scalar.Style.DOUBLE_QUOTED);
  }

  /** The parser has read past a key by the time that it reports one, so its end is found here. */
  private int stringEnd(int openingQuote) {
    int at = openingQuote + 1;
    while (file.text().charAt(at) != '"') {
      at += file.text().charAt(at) == '\\' ? 2 : 1;
    }
    return at + 1;
  }

  private int tokenStart(JsonParser parser) {
    return file.contentStart() + (int) parser.currentTokenLocation().getCharOffset();
  }
}
