package dev.splitlint.finding;

import dev.splitlint.source.Secrets;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing that a rule has to say about one place.
 *
 * @param job the job's name, or null for a finding about the file itself
 * @param subject what the finding is about, such as a key's current name; with the rule, file and
 *     job it identifies the finding wherever its line moves
 * @param fixes alternatives, the preferred one first
 */
public record Finding(
    String rule,
    Severity severity,
    Span span,
    @Nullable String job,
    String subject,
    String message,
    List<Fix> fixes) {

  /** The order of findings within a file. */
  public static final Comparator<Finding> IN_TEXT_ORDER =
      (a, b) -> {
        if (a.span.start() != b.span.start()) {
          return a.span.start() - b.span.start();
        }
        return a.rule.equals(b.rule) ? a.message.compareTo(b.message) : a.rule.compareTo(b.rule);
      };

  /** Secrets are hidden here, so that no way out of splitlint can forget to. */
  public Finding {
    Secrets secrets = span.file().secrets();
    message = secrets.hideIn(message);
    List<Fix> shown = new ArrayList<>(fixes.size());
    for (Fix fix : fixes) {
      shown.add(new Fix(secrets.hideIn(fix.title()), fix.safe(), fix.mapsAfter(), fix.edits()));
    }
    fixes = Collections.unmodifiableList(shown);
  }

  public SourceFile file() {
    return span.file();
  }

  public Finding withFixes(List<Fix> others) {
    return new Finding(rule, severity, span, job, subject, message, others);
  }

  /** Names the finding without its place or its numbers, given the name of its file. */
  public List<String> identity(String fileName) {
    return List.of(fileName, job == null ? "" : JobNames.withoutNumber(job), rule, subject);
  }

  /** The fix that {@code --fix} would make, if there is one. */
  public @Nullable Fix automaticFix(boolean unsafeAllowed) {
    for (Fix fix : fixes) {
      if (!fix.isAutomatic()) {
        // What comes after the preferred way is for a person to choose.
        return null;
      }
      if (fix.safe() || unsafeAllowed) {
        return fix;
      }
    }
    return null;
  }
}
