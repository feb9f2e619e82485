package dev.splitlint.report;

import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Review;
import dev.splitlint.source.Words;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A page for a job summary or a comment. */
public final class MarkdownReport {
  private final ReportOptions options;
  private final Writer out;

  MarkdownReport(ReportOptions options, Writer out) {
    this.options = options;
    this.out = out;
  }

  void write(Results results) throws IOException {
    out.write(opening(Tally.of(results), results.failures(), results.review(), Integer.MAX_VALUE));
    if (!results.findings().isEmpty()) {
      out.write(heading("Findings"));
    }
    for (Finding finding : results.findings()) {
      out.write(Remark.of(finding, options.pathOf(finding.file())).listItem());
    }
  }

  /**
   * All that comes before the findings.
   *
   * @param room the most characters that each list may take
   */
  public static String opening(
      Tally tally, List<String> failures, @Nullable Review review, int room) {
    String page = "## splitlint\n\n" + tally.sentence() + "\n";
    page += section("Failures", sentences(failures), room);
    if (review != null) {
      page +=
          section("Map counts", review.counts().stream().map(MarkdownReport::item).toList(), room);
      page += section("Notes", sentences(review.notes()), room);
    }
    return page;
  }

  /** A heading over as many list items as there is room for; nothing if there are none. */
  public static String section(String title, List<String> items, int room) {
    StringBuilder list = new StringBuilder();
    int leftOut = 0;
    for (String item : items) {
      if (item.length() <= room - list.length()) {
        list.append(item);
      } else {
        leftOut++;
      }
    }
    if (leftOut > 0) {
      list.append("- ").append(Words.number(leftOut)).append(" more did not fit here.\n");
    }
    return items.isEmpty() ? "" : heading(title) + list;
  }

  private static String heading(String title) {
    return "\n### " + title + "\n\n";
  }

  private static List<String> sentences(List<String> sentences) {
    return sentences.stream().map(sentence -> "- " + Markdown.text(sentence) + "\n").toList();
  }

  private static String item(CountChange change) {
    String file = Markdown.code(change.file());
    return "- "
        + Markdown.text(change.job() + ":")
        + " "
        + Phrases.counts(change)
        + " ("
        + file
        + ")\n";
  }
}
