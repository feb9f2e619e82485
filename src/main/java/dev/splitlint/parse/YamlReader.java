package dev.splitlint.parse;

import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Words;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.reader.ReaderException;

/** Builds a tree from YAML, with aliases and merge keys resolved. */
final class YamlReader {
  private static final String STANDARD_TAGS = "tag:yaml.org,2002:";

  private final SourceFile file;
  private final String text;
  private final CodePoints codePoints;
  private final Budget budget = new Budget();
  private final Map<String, Anchor> anchors = new HashMap<>();
  private final BitSet aliased = new BitSet(0);
  private final BitSet quoted = new BitSet(0);

  /** An anchored node, with what each alias of it costs. */
  private record Anchor(Node node, int start, int nodes, int height) {}

  YamlReader(SourceFile file) {
    this.file = file;
    this.text = file.text();
    this.codePoints = new CodePoints(text);
  }

  Tree read() throws ParseException {
    refuseLongLines();
    List<Node> documents = new ArrayList<>();
    try (YamlEvents events = YamlEvents.of(text)) {
      for (Event event = events.next(); !event.is(Event.ID.StreamEnd); event = events.next()) {
        if (event instanceof NodeEvent root) {
          documents.add(item(events, root, 0).value());
          anchors.clear();
        }
      }
    } catch (MarkedYAMLException e) {
      throw explain(e);
    } catch (ReaderException e) {
      int codePoint = e.getCodePoint();
      throw ParseException.malformed(
          text.indexOf(codePoint),
          String.format(Locale.ROOT, "YAML does not allow the character U+%04X.", codePoint));
    } catch (YAMLException | IOException | IllegalArgumentException e) {
      throw ParseException.malformed(0, "This is not valid YAML: " + e.getMessage());
    }
    return new Tree(file, documents, aliased, quoted, false);
  }

  private Item item(YamlEvents events, NodeEvent event, int depth)
      throws IOException, ParseException {
    int start = offset(event.getStartMark());
    if (event instanceof AliasEvent) {
      return new Item(resolve(event.getAnchor(), start, depth), start, offset(event.getEndMark()));
    }
    int spentBefore = budget.spent();
    int deepestBefore = budget.deepest();
    budget.setDeepest(depth);
    budget.spend(depth, start);
    Node node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar)
            : collection(events, (CollectionStartEvent) event, depth);
    if (event.getAnchor() != null) {
      int height = budget.deepest() - depth;
      anchors.put(event.getAnchor(), new Anchor(node, start, budget.spent() - spentBefore, height));
    }
    budget.setDeepest(Math.max(deepestBefore, budget.deepest()));
    return new Item(node, start, node.end());
  }

  private Node resolve(String name, int offset, int depth) throws ParseException {
    Anchor anchor = anchors.get(name);
    if (anchor == null) {
      throw ParseException.malformed(
          offset, "The alias *" + name + " has no anchor that ends before it.");
    }
    budget.repeat(anchor.nodes, depth + anchor.height, offset);
    aliased.set(anchor.start, anchor.node.end());
    return anchor.node;
  }

  private Scalar scalar(ScalarEvent event) {
    int start = offset(event.getStartMark());
    int end = offset(event.getEndMark());
    if (event.getAnchor() != null || event.getTag() != null) {
      start = skipAnchorAndTag(start, end);
    }
    Scalar.Style style =
        switch (event.getScalarStyle()) {
          case PLAIN -> Scalar.Style.PLAIN;
          case SINGLE_QUOTED -> Scalar.Style.SINGLE_QUOTED;
          case LITERAL, FOLDED -> Scalar.Style.BLOCK;
          default -> Scalar.Style.DOUBLE_QUOTED;
        };
    if (style == Scalar.Style.BLOCK) {
      end = start + text.substring(start, end).stripTrailing().length();
    }
    if (style != Scalar.Style.PLAIN) {
      quoted.set(
          style == Scalar.Style.BLOCK ? Math.min(end, file.lineEnd(file.line(start))) : start, end);
    }
    return new Scalar(
        event.getValue(), start, end, isCustom(event.getTag()) ? Scalar.Style.OPAQUE : style);
  }

  private Node collection(YamlEvents events, CollectionStartEvent opening, int depth)
      throws IOException, ParseException {
    List<Item> items = new ArrayList<>();
    Event event = events.next();
    for (; event instanceof NodeEvent child; event = events.next()) {
      items.add(item(events, child, depth + 1));
    }
    int start = offset(opening.getStartMark());
    Layout layout = opening.isFlow() ? Layout.FLOW : Layout.BLOCK;
    boolean closedByBracket =
        opening.isFlow() && offset(event.getStartMark()) < offset(event.getEndMark());
    int end =
        closedByBracket || items.isEmpty()
            ? offset(event.getEndMark())
            : items.get(items.size() - 1).end();
    // "{{ x }}" parses as a mapping whose key is a mapping, but it is a template's placeholder.
    boolean placeholder = opening.isFlow() && text.startsWith("{{", start);
    if (placeholder || (isCustom(opening.getTag()) && !"!clear".equals(opening.getTag()))) {
      return new Scalar(
          text.substring(start, Math.min(end, start + 80)), start, end, Scalar.Style.OPAQUE);
    }
    return opening.is(Event.ID.SequenceStart)
        ? new Sequence(items, start, end, layout)
        : mapping(items, start, end, layout);
  }

  private Mapping mapping(List<Item> keysAndValues, int start, int end, Layout layout)
      throws ParseException {
    List<Entry> entries = new ArrayList<>(keysAndValues.size() / 2);
    List<Mapping> merges = List.of();
    for (int index = 0; index < keysAndValues.size(); index += 2) {
      Item key = keysAndValues.get(index);
      Item value = keysAndValues.get(index + 1);
      Scalar name =
          key.value() instanceof Scalar scalar
              ? new Scalar(
                  scalar.text(), Math.max(key.start(), scalar.start()), key.end(), scalar.style())
              : new Scalar("", key.start(), key.end(), Scalar.Style.OPAQUE);
      // An alias's node lies before it, so this skips an anchor or a tag and nothing else.
      int valueStart = Math.max(value.start(), value.value().start());
      Entry entry = new Entry(name, value.value(), key.start(), valueStart, value.end());
      entries.add(entry);
      if (name.style() == Scalar.Style.PLAIN && name.text().equals(Mapping.MERGE_KEY)) {
        merges = new ArrayList<>(merges);
        merges.addAll(0, merged(entry));
      }
    }
    return new Mapping(entries, merges, start, end, layout);
  }

  private static List<Mapping> merged(Entry entry) throws ParseException {
    List<Mapping> mappings = entry.value().mappingsAt();
    int expected = entry.value() instanceof Sequence list ? list.items().size() : 1;
    if (mappings.size() != expected) {
      throw ParseException.malformed(entry.start(), "<< takes a mapping, or a list of mappings.");
    }
    return mappings;
  }

  private static boolean isCustom(@Nullable String tag) {
    return tag != null && !tag.equals("!") && !tag.startsWith(STANDARD_TAGS);
  }

  private int skipAnchorAndTag(int start, int end) {
    int at = start;
    while (at < end && "&!#".indexOf(text.charAt(at)) >= 0) {
      if (text.charAt(at) == '#') {
        at = file.lineEnd(file.line(at));
      }
      while (at < end && !Character.isWhitespace(text.charAt(at))) {
        at++;
      }
      while (at < end && Character.isWhitespace(text.charAt(at))) {
        at++;
      }
    }
    return Math.min(at, end);
  }

  private void refuseLongLines() throws ParseException {
    for (int line = 1; text.length() > Limits.YAML_LINE_CHARS && line <= file.lineCount(); line++) {
      if (file.lineEnd(line) - file.lineStart(line) > Limits.YAML_LINE_CHARS) {
        throw ParseException.pastLimit(
            file.lineStart(line),
            "this line is longer than " + Words.count(Limits.YAML_LINE_CHARS, "character"));
      }
    }
  }

  private ParseException explain(MarkedYAMLException failure) {
    Mark problem = failure.getProblemMark();
    Mark context = failure.getContextMark();
    String message = "This is not valid YAML: " + failure.getProblem();
    if (context != null && problem != null && context.getLine() != problem.getLine()) {
      message += " (" + failure.getContext() + " from line " + (context.getLine() + 1) + ")";
    }
    // The end of the text has no line to show, so point to where the unclosed thing opened.
    boolean ranOut = problem == null || offset(problem) >= text.length();
    Mark place = ranOut && context != null ? context : problem;
    return ParseException.malformed(place == null ? 0 : offset(place), message + ".");
  }

  private int offset(Mark mark) {
    return codePoints.offsetOf(mark.getIndex());
  }
}
