package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Severity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A finding as Markdown tells it, which takes no access to its file. */
public record Remark(
    String rule, Severity severity, String path, int line, String message, List<Remedy> remedies) {

  /** A fix without its edits. */
  public record Remedy(String title, @Nullable Long mapsAfter, boolean automatic, boolean safe) {}

  static Remark of(Finding finding, String path) {
    List<Remedy> remedies = new ArrayList<>();
    for (Fix fix : finding.fixes()) {
      remedies.add(new Remedy(fix.title(), fix.mapsAfter(), fix.isAutomatic(), fix.safe()));
    }
    return new Remark(
        finding.rule(),
        finding.severity(),
        path,
        finding.span().line(),
        finding.message(),
        remedies);
  }

  /** The severity and the rule. */
  public String label() {
    return "**" + severity + "** " + Markdown.code(rule);
  }

  /** The message, the fixes, and a line that introduces the suggestion if one will follow. */
  public String advice(@Nullable Suggestion suggestion) {
    String advice = Markdown.text(message) + (remedies.isEmpty() ? "" : "\n" + fixes(""));
    if (suggestion == null) {
      return advice;
    }
    String lead =
        suggestion.safe()
            ? "Suggested change: "
            : "Suggested change (**unsafe**, so check it first): ";
    return advice + "\n\n" + lead + Markdown.text(suggestion.title());
  }

  /** An item in a list of findings, with its line break. */
  public String listItem() {
    String place = Markdown.code(path + ":" + line);
    return "- " + place + " " + label() + ": " + Markdown.text(message) + fixes("  ") + "\n";
  }

  private String fixes(String indent) {
    StringBuilder list = new StringBuilder();
    for (Remedy remedy : remedies) {
      String label = list.isEmpty() ? "- Fix: " : "- Or: ";
      list.append('\n').append(indent).append(label).append(Markdown.text(remedy.title()));
      list.append(' ');
      list.append(Phrases.outcome(remedy.mapsAfter(), remedy.automatic(), remedy.safe()));
    }
    return list.toString();
  }
}
