package dev.splitlint.tree;

import dev.splitlint.source.Edit;
import dev.splitlint.source.Once;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.util.BitSet;
import java.util.List;
import java.util.Set;

/**
 * A parsed file.
 *
 * @param documents one root for each YAML document; an XML file's root holds its one element
 * @param aliased the offsets of text that an alias repeats elsewhere
 * @param quoted the offsets inside quoted and block text, where a comment cannot start
 * @param lookedUp the dotted names that the file's template expressions mention
 */
public record Tree(
    SourceFile file,
    List<Node> documents,
    BitSet aliased,
    BitSet quoted,
    boolean isJson,
    Once<Set<String>> lookedUp) {
  public Tree(
      SourceFile file, List<Node> documents, BitSet aliased, BitSet quoted, boolean isJson) {
    this(
        file, documents, aliased, quoted, isJson, new Once<>(() -> Templates.namesIn(file.text())));
  }

  public Span span(Node node) {
    return file.span(node.start(), node.end());
  }

  public Span span(Entry entry) {
    return file.span(entry.start(), entry.end());
  }

  /** Whether an edit would also change whatever an alias of that text stands in. */
  public boolean isAliased(Edit edit) {
    // Text added at the end of a mapping joins it, though it lies just past the anchor's range.
    int from = edit.start() == edit.end() ? file.lineStart(file.line(edit.start())) : edit.start();
    int next = aliased.nextSetBit(from);
    return next >= 0 && next < edit.end();
  }
}
