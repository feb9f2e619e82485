package dev.splitlint.lint;

import dev.splitlint.dialect.JobFinder;
import dev.splitlint.dialect.JobScent;
import dev.splitlint.input.InputLoader;
import dev.splitlint.job.JobSpec;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.parse.ParseException;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.tree.Problem;
import dev.splitlint.tree.Tree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file with its jobs found, before any rule has run.
 *
 * @param syntaxError set if it was meant to hold a job and does not parse
 * @param skipReason set if it holds no job
 */
public record LoadedFile(
    SourceFile source,
    Project project,
    List<ResolvedJob> jobs,
    List<Problem> problems,
    @Nullable Problem syntaxError,
    BitSet quoted,
    @Nullable String skipReason) {
  private static final String NO_JOB = "it holds no Hadoop settings";

  /** Above this, a look at the text is far cheaper than parsing an unrelated file. */
  private static final int WORTH_A_FIRST_LOOK = 64 << 10;

  static LoadedFile of(SourceFile source, Project project, InputLoader inputs) {
    String text = source.text();
    if ((text.length() > WORTH_A_FIRST_LOOK || Syntax.of(source) == Syntax.XML)
        && !JobScent.mayBeIn(source)) {
      return skipped(source, project, NO_JOB);
    }
    Tree tree;
    try {
      tree = Syntax.parse(source);
    } catch (ParseException e) {
      return unparsed(source, project, e);
    }
    JobFinder.Found found = JobFinder.find(tree);
    List<ResolvedJob> jobs = new ArrayList<>();
    for (JobSpec job : found.jobs()) {
      jobs.add(new ResolvedJob(project.config().complete(job), project.config().cluster(), inputs));
    }
    return new LoadedFile(
        source,
        project,
        jobs,
        found.problems(),
        null,
        tree.quoted(),
        jobs.isEmpty() ? NO_JOB : null);
  }

  static LoadedFile skipped(SourceFile source, Project project, String reason) {
    return new LoadedFile(source, project, List.of(), List.of(), null, new BitSet(0), reason);
  }

  private static LoadedFile unparsed(SourceFile source, Project project, ParseException failure) {
    Span place = failure.spanIn(source);
    boolean isOfOurKind =
        Syntax.ofName(source.fileName()) != null || !source.fileName().contains(".");
    if (!isOfOurKind || !JobScent.isIn(source.text())) {
      return skipped(source, project, "it cannot be parsed, and does not look like a job");
    }
    if (failure.isPastLimit()) {
      throw new SplitlintException(
          place, "not checked: " + failure.getMessage() + ", which is the limit");
    }
    if (JobScent.isTemplate(place)) {
      return skipped(source, project, "it is a template that parses only once it is rendered");
    }
    Problem error = new Problem(place, "syntax", failure.getMessage(), null);
    return new LoadedFile(source, project, List.of(), List.of(), error, new BitSet(0), null);
  }

  /** The mistakes in splitlint's own fields, and the inputs that cannot be read. */
  public List<Problem> allProblems() {
    List<Problem> all = new ArrayList<>(problems);
    for (ResolvedJob job : jobs) {
      for (Problem problem : job.input().problems()) {
        all.add(
            new Problem(
                job.spec().inFile(problem.span()), problem.subject(), problem.message(), null));
      }
    }
    return all;
  }
}
