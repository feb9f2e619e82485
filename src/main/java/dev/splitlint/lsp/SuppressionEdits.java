package dev.splitlint.lsp;

import dev.splitlint.filter.Suppression;
import dev.splitlint.filter.Suppressor;
import dev.splitlint.finding.Finding;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.parse.ParseException;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import dev.splitlint.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes suppression comments. A comment cannot stand everywhere, so each place is tried on a copy:
 * it must suppress the finding, and leave every value as it was.
 */
final class SuppressionEdits {
  private final SourceFile file;
  private final Syntax syntax;
  private final List<Suppression> existing;
  private final @Nullable Tree tree;

  SuppressionEdits(LoadedFile loaded) {
    file = loaded.source();
    syntax = Syntax.of(file);
    existing = Suppression.in(file, loaded.quoted());
    boolean takesComments = syntax != Syntax.JSON && !loaded.jobs().isEmpty();
    tree = takesComments ? loaded.jobs().get(0).spec().tree() : null;
  }

  Optional<Edit> forLine(Finding finding) {
    int first = finding.span().line();
    int last = finding.span().endLine();
    String comment = comment("ignore", finding);
    String line = file.text().substring(file.lineStart(first), file.lineEnd(first));
    String indent = line.substring(0, line.length() - line.stripLeading().length());
    return firstThatWorks(
        finding,
        near -> !near.wholeFile() && near.firstLine() <= last && first <= near.lastLine(),
        Edit.insert(file.lineStart(first), indent + comment + file.lineSeparator()),
        Edit.insert(file.lineEnd(first), " " + comment),
        Edit.insert(file.lineEnd(last), " " + comment));
  }

  Optional<Edit> forFile(Finding finding) {
    String comment = comment("ignore-file", finding);
    int start = file.contentStart();
    Edit atTop = Edit.insert(start, comment + file.lineSeparator());
    // An XML declaration must stay first, and so must a line such as #!yaml or #cloud-config.
    if (file.text().startsWith("<?xml", start)) {
      atTop = Edit.insert(file.text().indexOf("?>") + 2, file.lineSeparator() + comment);
    } else if (file.text().startsWith("#", start)) {
      atTop = Edit.insert(file.nextLineStart(1), atTop.text());
    }
    return firstThatWorks(finding, Suppression::wholeFile, atTop);
  }

  private String comment(String verb, Finding finding) {
    String words = "splitlint: " + verb + " " + finding.rule();
    return syntax == Syntax.XML ? "<!-- " + words + " -->" : "# " + words;
  }

  private Optional<Edit> firstThatWorks(
      Finding finding, Predicate<Suppression> canJoin, Edit... newComments) {
    Stream<Edit> joins =
        existing.stream().filter(canJoin).map(comment -> comment.adding(finding.rule()));
    return Stream.concat(joins, Stream.of(newComments))
        .filter(edit -> works(edit, finding))
        .findFirst();
  }

  private boolean works(Edit insertion, Finding finding) {
    if (tree == null) {
      return false;
    }
    SourceFile changed = file.withText(Edit.apply(file.text(), List.of(insertion)));
    try {
      Tree after = Syntax.parse(changed);
      return new Suppressor(Suppression.in(changed, after.quoted()))
              .suppresses(moved(finding, insertion, changed))
          && contentOf(after.documents()).equals(contentOf(tree.documents()));
    } catch (ParseException e) {
      return false;
    }
  }

  private static Finding moved(Finding finding, Edit insertion, SourceFile changed) {
    int added = insertion.text().length();
    int start = finding.span().start();
    int end = finding.span().end();
    int newStart = start + (insertion.start() <= start ? added : 0);
    Span span =
        changed.span(newStart, Math.max(newStart, end + (insertion.start() < end ? added : 0)));
    return new Finding(finding.rule(), finding.severity(), span, null, "", "", List.of());
  }

  /** The keys and values in order, without their places. */
  private static List<String> contentOf(List<Node> nodes) {
    List<String> content = new ArrayList<>();
    nodes.forEach(node -> collect(node, content));
    return content;
  }

  private static void collect(Node node, List<String> content) {
    if (node instanceof Scalar scalar) {
      content.add(scalar.text());
    } else if (node instanceof Sequence list) {
      list.items().forEach(item -> collect(item.value(), content));
    } else if (node instanceof Mapping mapping) {
      for (Entry entry : mapping.entries()) {
        content.add(entry.name());
        collect(entry.value(), content);
      }
    }
  }
}
