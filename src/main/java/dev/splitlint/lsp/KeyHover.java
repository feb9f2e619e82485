package dev.splitlint.lsp;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.job.Amendment;
import dev.splitlint.job.Property;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.model.Facts;
import dev.splitlint.model.Job;
import dev.splitlint.model.Overridden;
import dev.splitlint.model.Setting;
import dev.splitlint.report.Markdown;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import dev.splitlint.source.Words;
import dev.splitlint.splits.MapCount;
import dev.splitlint.splits.Model;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;

/** Says what Hadoop makes of the key under the cursor. It never shows the key's value. */
final class KeyHover {
  private static final int JOBS_SHOWN = 5;

  private final SourceFile file;
  private final Model model;
  private final List<String> lines = new ArrayList<>();

  /** A property in one of the jobs that it reaches, through anchors or inheritance. */
  private record Use(ResolvedJob job, Property property) {
    Span span() {
      return property.slot().span();
    }
  }

  private KeyHover(Checked checked) {
    file = checked.source();
    model = checked.file().project().model();
  }

  static Optional<Hover> at(Checked checked, Position position) {
    List<Use> uses = usesAt(checked, Positions.offsetOf(checked.source(), position));
    if (uses.isEmpty()) {
      return Optional.empty();
    }
    MarkupContent text =
        new MarkupContent(MarkupKind.MARKDOWN, new KeyHover(checked).describe(uses));
    return Optional.of(new Hover(text, Positions.rangeOf(uses.get(0).span())));
  }

  private static List<Use> usesAt(Checked checked, int offset) {
    List<Use> uses = new ArrayList<>();
    for (ResolvedJob job : checked.file().jobs()) {
      for (Property property : job.spec().properties()) {
        Span span = property.slot().span();
        if (span.start() <= offset && offset < span.end()) {
          uses.add(new Use(job, property));
        }
      }
    }
    // Several properties may share one string. The last name before the cursor is the one meant.
    String text = checked.source().text();
    return uses.stream()
        .map(use -> use.property.name())
        .max(Comparator.comparingInt(name -> text.lastIndexOf(name, offset)))
        .map(name -> uses.stream().filter(use -> use.property.name().equals(name)).toList())
        .orElse(List.of());
  }

  private String describe(List<Use> uses) {
    Use first = uses.get(0);
    describeKey(first);
    for (Use use : uses.subList(0, Math.min(JOBS_SHOWN, uses.size()))) {
      String job = uses.size() == 1 ? "" : " of " + code(use.job.spec().name());
      lines.add("Effect on the count" + job + ": " + effectOf(use));
    }
    if (uses.size() > JOBS_SHOWN) {
      lines.add("It reaches " + Words.count(uses.size() - JOBS_SHOWN, "more job"));
    }
    return code(first.property.name()) + "\n\n- " + String.join("\n- ", lines);
  }

  private void describeKey(Use use) {
    Setting setting = settingOf(use);
    if (use.property.declared() == null) {
      String nearest = setting.nearest();
      lines.add(
          "Not a key that Hadoop declares"
              + (nearest == null ? "" : ". Did you mean " + code(nearest) + "?"));
      return;
    }
    String type = setting.type().name().toLowerCase(Locale.ROOT);
    lines.add("Type: " + type + " (" + setting.type().expected() + ")");
    String byDefault = setting.defaultText();
    lines.add("Default in Hadoop 3: " + (byDefault == null ? "none listed" : code(byDefault)));
    String newName = setting.newName();
    if (newName != null) {
      List<String> several = Catalog.replacements(setting.name());
      List<String> names = several.size() > 1 ? several : List.of(newName);
      lines.add("New name: " + String.join(" and ", names.stream().map(this::code).toList()));
    }
    if (setting.obsolete()) {
      lines.add("Obsolete: this version of Hadoop no longer reads it");
    }
  }

  /** This very writing where rules see it, which need not be the one that wins. */
  private Setting settingOf(Use use) {
    Job job = new Job(use.job, model);
    return Facts.of(job, List.of(), Set.of()).stream()
        .map(fact -> fact instanceof Overridden lost ? lost.loser() : fact)
        .filter(Setting.class::isInstance)
        .map(Setting.class::cast)
        .filter(setting -> setting.name().equals(use.property.name()))
        .findFirst()
        .orElseGet(() -> job.setting(use.property.name()));
  }

  private String effectOf(Use use) {
    ResolvedJob job = use.job;
    Property winner = job.configuration().get(use.property.key());
    if (winner == null || !job.configuration().setsAnything(use.property)) {
      return "none, as this sets nothing";
    }
    if (!winner.isSameWritingAs(use.property)) {
      return "none, as the value at " + code(winner.slot().span().place()) + " wins";
    }
    Long with = job.maps(model);
    if (with == null) {
      MapCount count = job.prediction().count();
      String verdict = count.crashes() ? "unknown, as Hadoop throws" : "unknown";
      return count.reason().isEmpty() ? verdict : verdict + ": " + prose(count.reason());
    }
    Long without = job.amended(Amendment.removing(job, use.property)).maps(model);
    String maps = Words.count(with, "map");
    String effect =
        with.equals(without)
            ? "none, " + maps + " with or without it"
            : maps
                + " with it, "
                + (without == null ? "unknown" : Words.number(without))
                + " without";
    return job.api().known() || model != Model.HADOOP
        ? effect
        : effect + ", assuming the " + job.api().value() + " API";
  }

  private String code(String text) {
    return Markdown.code(file.secrets().hideIn(text));
  }

  private String prose(String text) {
    return Markdown.text(file.secrets().hideIn(text));
  }
}
