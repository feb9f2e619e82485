package dev.splitlint.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Code;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

/** What a CommonMark parser makes of a page. */
public final class RenderedMarkdown {
  private final List<String> kinds = new ArrayList<>();
  private final StringBuilder prose = new StringBuilder();
  private final StringBuilder visible = new StringBuilder();

  public RenderedMarkdown(String page) {
    visit(Parser.builder().extensions(List.of(TablesExtension.create())).build().parse(page));
  }

  private void visit(Node parent) {
    for (Node node = parent.getFirstChild(); node != null; node = node.getNext()) {
      kinds.add(node.getClass().getSimpleName());
      if (node instanceof Text text) {
        prose.append(text.getLiteral());
        visible.append(text.getLiteral());
      } else if (node instanceof Code code) {
        prose.append('_');
        visible.append(code.getLiteral());
      }
      visit(node);
    }
  }

  public List<String> kinds() {
    return kinds;
  }

  public String visible() {
    return visible.toString();
  }

  /** Asserts that there is no markup but splitlint's own, and nothing for a host to link. */
  public void assertInert() {
    assertThat(kinds)
        .isSubsetOf(
            "Heading",
            "Paragraph",
            "BulletList",
            "ListItem",
            "Text",
            "Code",
            "StrongEmphasis",
            "SoftLineBreak",
            "FencedCodeBlock");
    assertThat(prose).doesNotContainPattern("[@#!$%~&<>/|]|www\\.|GH-\\d|:[\\w+]+:");
  }
}
