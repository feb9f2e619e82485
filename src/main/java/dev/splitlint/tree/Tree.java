package dev.splitlint.tree;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.util.BitSet;
import java.util.List;

/**
 * A parsed file.
 *
 * @param documents one root for each YAML document; an XML file's root holds its one element
 * @param aliased the offsets of text that an alias repeats elsewhere
 * @param quoted the offsets inside quoted and block text, where a comment cannot start
 */
public record Tree(
    SourceFile file, List<Node> documents, BitSet aliased, BitSet quoted, boolean isJson) {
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
