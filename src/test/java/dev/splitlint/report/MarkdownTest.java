package dev.splitlint.report;

import static dev.splitlint.report.Samples.AWKWARD;
import static dev.splitlint.report.Samples.awkward;
import static dev.splitlint.report.Samples.results;
import static dev.splitlint.report.Samples.review;
import static dev.splitlint.report.Samples.uselessGoal;
import static dev.splitlint.report.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class MarkdownTest {
  @Test
  void aReviewIsAPage() {
    assertThat(write(Format.MARKDOWN, results(List.of(), review(), uselessGoal())))
        .isEqualTo(
            """
            ## splitlint

            Found 1 warning (1 job in 1 file).

            ### Map counts

            - daily-clicks: 80 → 8,000 maps (`jobs/a.yaml`)

            ### Notes

            - The config changed.

            ### Findings

            - `jobs/a.yaml:4` **warning** `goal-below-default`: `mapred.map.tasks`: 20 has no effect
              - Fix: Set `mapred.min.split.size`: 536870912 (20 maps, unsafe)
              - Or: Merge the files (by hand)
            """);
  }

  @Test
  void usersTextStaysText() {
    RenderedMarkdown page = new RenderedMarkdown(write(Format.MARKDOWN, awkward()));
    page.assertInert();
    assertThat(page.visible()).contains(Terminal.plain(AWKWARD), "1. one", "- two", "# three");
  }

  @Property(seed = "7", tries = 3000)
  void anyTextRendersAsItself(@ForAll("markup") String text) {
    RenderedMarkdown page = new RenderedMarkdown(Markdown.text(text));
    page.assertInert();
    assertThat(page.kinds()).isSubsetOf("Paragraph", "Text", "Code");
    assertThat(page.visible()).isEqualTo(Terminal.plain(text).strip().replaceAll(" +", " "));
  }

  @Provide
  Arbitrary<String> markup() {
    return Arbitraries.strings()
        .withChars("aw1  `*_[]()<>#@!&;:.,-+=\\/|~\n\t'\"é")
        .ofMaxLength(14);
  }

  @Test
  void aFenceOutgrowsItsContent() {
    assertThat(Markdown.block("suggestion", List.of("````", "@name")))
        .isEqualTo("`````suggestion\n````\n@name\n`````");
    assertThat(Markdown.block("suggestion", List.of())).isEqualTo("```suggestion\n```");
  }
}
