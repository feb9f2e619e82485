package dev.splitlint.lsp;

import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import java.util.List;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.Sequence;
import org.eclipse.jgit.diff.SequenceComparator;

/**
 * Turns a rewritten text into edits of the changed lines, so cursors and marks keep their place.
 */
final class LineEdits {
  private LineEdits() {}

  static List<Edit> between(SourceFile before, SourceFile after) {
    Lines old = new Lines(before);
    Lines fixed = new Lines(after);
    return new HistogramDiff()
        .diff(new ByText(), old, fixed).stream()
            .map(
                change ->
                    new Edit(
                        old.start(change.getBeginA()),
                        old.start(change.getEndA()),
                        fixed.text(change.getBeginB(), change.getEndB())))
            .toList();
  }

  private static final class Lines extends Sequence {
    private final SourceFile file;

    Lines(SourceFile file) {
      this.file = file;
    }

    @Override
    public int size() {
      return file.lineCount();
    }

    int start(int index) {
      return index == 0 ? file.contentStart() : file.nextLineStart(index);
    }

    String text(int from, int to) {
      return file.text().substring(start(from), start(to));
    }
  }

  private static final class ByText extends SequenceComparator<Lines> {
    @Override
    public boolean equals(Lines a, int inA, Lines b, int inB) {
      return a.text(inA, inA + 1).equals(b.text(inB, inB + 1));
    }

    @Override
    public int hash(Lines lines, int index) {
      return lines.text(index, index + 1).hashCode();
    }
  }
}
