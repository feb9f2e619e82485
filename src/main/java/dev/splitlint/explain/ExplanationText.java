package dev.splitlint.explain;

import dev.splitlint.report.Palette;
import dev.splitlint.report.Terminal;
import dev.splitlint.source.Words;
import dev.splitlint.splits.Formula;
import dev.splitlint.splits.Model;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Writes an explanation for people. */
public final class ExplanationText {
  private final Palette palette;
  private final PrintWriter out;

  public ExplanationText(Palette palette, PrintWriter out) {
    this.palette = palette;
    this.out = out;
  }

  public void write(Explanation job) {
    out.println(
        palette.bold(Terminal.plain(job.name() + " (" + job.file() + "): " + headline(job))));
    int width = job.sources().stream().mapToInt(source -> source.value().length()).max().orElse(0);
    section(
        "Values",
        job.sources().stream()
            .map(source -> pad(source.what(), 16) + pad(source.value(), width + 2) + source.from())
            .toList());
    section(
        "Steps",
        IntStream.range(0, job.steps().size())
            .mapToObj(index -> (index + 1) + ". " + job.steps().get(index))
            .toList());
    section("Cuts", job.picture());
    section("Assumptions", job.assumptions());
    section("The formula", formula(job));
  }

  private static String headline(Explanation job) {
    Long maps = job.maps();
    if (maps == null) {
      return job.hadoop().crashes() ? "Hadoop throws" : "unknown count";
    }
    if (job.model() == Model.FORMULA) {
      return Words.count(maps, "map") + " by the formula";
    }
    return (job.exact() ? "" : "about ") + Words.count(maps, "map");
  }

  private static List<String> formula(Explanation job) {
    List<String> lines = new ArrayList<>();
    Formula formula = job.formula();
    if (formula == null) {
      return lines;
    }
    lines.add(pad("block_size", 17) + Words.number(formula.blockSize()));
    job.formulaValues()
        .forEach(
            (name, value) ->
                lines.add(pad(name, 17) + (value == null ? "not set" : Words.number(value))));
    Long real = job.hadoop().maps();
    lines.add(pad("Hadoop", 17) + (real == null ? "no count" : Words.number(real)));
    String why = job.disagreement();
    if (why != null) {
      lines.add(why);
    }
    return lines;
  }

  private void section(String title, List<String> lines) {
    if (!lines.isEmpty()) {
      out.println("  " + palette.cyan(title));
      lines.forEach(line -> out.println("    " + Terminal.plain(line)));
    }
  }

  private static String pad(String text, int width) {
    return text + " ".repeat(Math.max(1, width - text.length()));
  }
}
