package dev.splitlint.engine;

import dev.splitlint.model.Facts;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Spelling;
import dev.splitlint.source.SplitlintException;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.drools.compiler.builder.impl.KnowledgeBuilderImpl;
import org.drools.drl.ast.descr.RuleDescr;
import org.jspecify.annotations.Nullable;
import org.kie.internal.builder.KnowledgeBuilderError;

/**
 * Finds the file and line of a compile error, which the executable model's compiler does not give.
 */
final class CompileErrors {
  private CompileErrors() {}

  static SplitlintException locate(
      List<SourceFile> sources, String javaPackage, RuntimeException failure) {
    List<SourceFile> suspects = sources;
    RuntimeException cause = failure;
    // Halving finds the file in a few compilations, however many there are.
    while (suspects.size() > 1) {
      List<SourceFile> front = suspects.subList(0, suspects.size() / 2);
      RuntimeException inFront =
          failureOf(
              front.stream().map(source -> DrlFile.parse(source, 0, javaPackage)).toList(),
              javaPackage);
      suspects = inFront != null ? front : suspects.subList(front.size(), suspects.size());
      cause = inFront != null ? inFront : cause;
    }
    DrlFile file = DrlFile.parse(suspects.get(0), 0, javaPackage);
    SplitlintException located = fromClassicCompiler(file);
    located = located != null ? located : byLeavingOutTests(file.file(), javaPackage);
    return located != null
        ? located
        : DrlFile.failure(file.file(), file.cases().get(0).line(), gist(cause.getMessage()));
  }

  /** The classic compiler converts between types where this one fails in generated Java. */
  private static @Nullable SplitlintException byLeavingOutTests(
      SourceFile source, String javaPackage) {
    List<Constraint> all = Constraint.allIn(DrlFile.parse(source, 0, javaPackage).descr());
    // With the tests from the culprit on left out, the file compiles.
    int sound = -1;
    int broken = all.size();
    while (broken - sound > 1) {
      int kept = (sound + broken + 1) / 2;
      DrlFile file = DrlFile.parse(source, 0, javaPackage);
      Constraint.allIn(file.descr()).stream()
          .skip(kept)
          .filter(each -> !each.text().startsWith("$"))
          .forEach(Constraint::remove);
      if (failureOf(List.of(file), javaPackage) == null) {
        sound = kept;
      } else {
        broken = kept;
      }
    }
    return sound < 0
        ? null
        : DrlFile.failure(
            source,
            all.get(sound).line(),
            all.get(sound).text()
                + " does not compile. Are both sides of one type? A constant is written as in Api.MAPRED.");
  }

  private static @Nullable RuntimeException failureOf(List<DrlFile> files, String javaPackage) {
    try {
      RuleCompiler.generate(files, javaPackage);
      return null;
    } catch (RuntimeException e) {
      return e;
    }
  }

  private static @Nullable SplitlintException fromClassicCompiler(DrlFile file) {
    KnowledgeBuilderImpl builder = new KnowledgeBuilderImpl(RuleCompiler.configuration());
    try {
      builder.addPackage(file.descr());
    } catch (RuntimeException e) {
      return null;
    }
    for (KnowledgeBuilderError error : builder.getErrors()) {
      int[] lines = error.getLines();
      int line = lines == null || lines.length == 0 ? 0 : lines[0];
      return DrlFile.failure(
          file.file(), lineOfCulprit(file, line, error.getMessage()), gist(error.getMessage()));
    }
    return null;
  }

  /** An error in a consequence is placed at its rule, but it names the word at fault. */
  private static int lineOfCulprit(DrlFile file, int reported, String message) {
    Matcher culprit =
        Pattern.compile("The method (\\w+)\\(|([\\w$]+) cannot be resolved|import (\\S+) cannot")
            .matcher(message);
    for (RuleDescr rule : file.descr().getRules()) {
      if (rule.getLine() == reported && message.contains("Rule Compilation error")) {
        SourceFile source = file.file();
        int then =
            source.lineStart(Math.max(1, Math.min(rule.getConsequenceLine(), source.lineCount())));
        String word =
            !culprit.find() ? null : culprit.group(1) != null ? culprit.group(1) : culprit.group(2);
        int found = word == null ? -1 : source.text().indexOf(word, then);
        return found >= 0 ? source.line(found) : rule.getConsequenceLine();
      }
    }
    return reported;
  }

  /** The part of a compiler's message that speaks of the DRL and not of generated Java. */
  private static String gist(@Nullable String message) {
    String text = String.valueOf(message);
    Matcher unknown =
        Pattern.compile(
                "unable to resolve method using strict-mode: (?:[\\w.]+\\.)?(\\w+)\\.(\\w+)\\(")
            .matcher(text);
    if (unknown.find()) {
      List<String> names =
          Facts.TYPES.stream()
              .filter(type -> type.getSimpleName().equals(unknown.group(1)))
              .flatMap(type -> Arrays.stream(type.getMethods()))
              .filter(method -> method.getDeclaringClass() != Object.class)
              .map(method -> method.getName())
              .sorted()
              .distinct()
              .toList();
      return unknown.group(1)
          + " has no "
          + unknown.group(2)
          + ". "
          + (names.isEmpty() ? "" : Spelling.hint(unknown.group(2), names));
    }
    return text.replace("Rule Compilation error", "")
        .replaceAll("\\S+\\.java \\(\\d+:\\d+\\) : ", "")
        .strip()
        .lines()
        .findFirst()
        .orElse("");
  }
}
