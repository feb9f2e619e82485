package dev.splitlint.ruletest;

import static java.util.Objects.requireNonNull;

import dev.splitlint.engine.BuiltInRules;
import dev.splitlint.finding.Finding;
import dev.splitlint.fix.Patch;
import dev.splitlint.fix.Rewrite;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the fixtures of rules, built-in or a team's. */
public final class FixtureRunner {
  private final Linter linter;
  private final SourceReader reader;

  /** One fixture's outcome; it passed if it has no complaints. */
  public record Outcome(String fixture, List<String> complaints) {}

  /** The linter must have the rules under test loaded. */
  public FixtureRunner(Linter linter) {
    this.linter = linter;
    this.reader = new SourceReader(DiskTree.whole(), linter.resolve(Path.of("")));
  }

  /**
   * Runs every rule folder under a folder: one that holds a DRL file, or a page of its own name.
   */
  public List<Outcome> runUnder(Path folder) {
    List<Path> files = filesUnder(folder);
    List<Outcome> outcomes = new ArrayList<>();
    files.stream()
        .filter(
            file ->
                nameOf(file).endsWith(".drl")
                    || nameOf(file).equals(nameOf(requireNonNull(file.getParent())) + ".md"))
        .map(Path::getParent)
        .distinct()
        .forEach(ruleFolder -> outcomes.addAll(runRule(ruleFolder, files)));
    return outcomes;
  }

  private List<Outcome> runRule(Path folder, List<Path> files) {
    String id = nameOf(folder);
    Run run = linter.forFixturesOf(id, folder).newRun();
    if (!run.projectOf(folder).book().rules().containsKey(id)) {
      // Loading rules from a folder passes over hidden ones in it, such as .splitlint.
      run = linter.forFixturesOf(id, folder).withRules(folder).newRun();
    }
    if (!run.projectOf(folder).book().rules().containsKey(id)) {
      return List.of(
          new Outcome(
              reader.nameOf(folder),
              List.of("A rule's folder is named after its id, and no rule is called " + id + ".")));
    }
    List<Outcome> outcomes = new ArrayList<>();
    boolean hasBad = false;
    for (Path file : files) {
      if (file.startsWith(folder)
          && nameOf(file).matches("(bad|good)([.-].*)")
          && Syntax.ofName(nameOf(file)) != null) {
        hasBad |= nameOf(file).startsWith("bad");
        outcomes.add(new Outcome(reader.nameOf(file), complaints(run, reader.read(file), id)));
      }
    }
    if (!hasBad) {
      outcomes.add(
          new Outcome(
              reader.nameOf(folder), List.of("There is no bad.yaml to show that the rule fires.")));
    }
    return outcomes;
  }

  private List<String> complaints(Run run, SourceFile file, String id) {
    Fixture fixture = Fixture.parse(file);
    LoadedFile loaded = run.load(Target.ofText(file.path(), fixture.text()));
    List<String> complaints = new ArrayList<>();
    boolean isBad = file.fileName().startsWith("bad");
    if (isBad && fixture.expected().isEmpty()) {
      complaints.add("It expects nothing. Mark the faulty line with \"# expect: " + id + "\".");
    }
    if (loaded.skipReason() != null && !id.equals(BuiltInRules.SYNTAX_ERROR)) {
      complaints.add("It is skipped, so no rule ran: " + loaded.skipReason() + ".");
    }
    List<Finding> unexpected = new ArrayList<>(run.lint(loaded).findings());
    for (Fixture.Expected expected : fixture.expected()) {
      Optional<Finding> match = unexpected.stream().filter(expected::isMetBy).findFirst();
      match.ifPresentOrElse(
          unexpected::remove,
          () -> complaints.add("- line " + expected.writtenAt() + ": " + expected));
    }
    for (Finding finding : unexpected) {
      complaints.add(
          "+ line "
              + fixture.writtenLine(finding.span().line(), file)
              + ": "
              + finding.rule()
              + " "
              + finding.severity()
              + ": "
              + finding.message());
    }
    Path fixed = file.path().resolveSibling("fixed" + file.fileName().substring("bad".length()));
    if (isBad && Files.exists(fixed)) {
      Rewrite rewrite = run.fix(loaded, true).rewrite();
      String diff =
          Patch.hunks(
              reader.read(fixed).text(),
              rewrite == null ? fixture.text() : rewrite.after().text(),
              2);
      if (!diff.isEmpty()) {
        complaints.add("Its fixes do not give " + fixed.getFileName() + ":");
        complaints.addAll(diff.lines().toList());
      }
    }
    return complaints;
  }

  private List<Path> filesUnder(Path folder) {
    try (Stream<Path> tree = Files.walk(folder)) {
      return tree.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw SplitlintException.about(reader.nameOf(folder), e);
    }
  }

  private static String nameOf(Path path) {
    return String.valueOf(path.getFileName());
  }
}
