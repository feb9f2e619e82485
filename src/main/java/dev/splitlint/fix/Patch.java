package dev.splitlint.fix;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.eclipse.jgit.diff.DiffFormatter;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.MyersDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.eclipse.jgit.util.QuotedString;

/** Unified diffs. */
public final class Patch {
  private static final int USUAL_CONTEXT = 3;

  private Patch() {}

  /** A rewrite as a patch, with as much context as shows no secret. */
  public static String of(Rewrite rewrite) {
    SourceFile before = rewrite.before();
    SourceFile after = rewrite.after();
    for (int context = USUAL_CONTEXT; context >= 0; context--) {
      String hunks = hunks(before.text(), after.text(), context);
      if (hunks.equals(
          hunks(before.secrets().maskedText(), after.secrets().maskedText(), context))) {
        String name = before.name().replaceFirst("^/", "");
        return "--- " + header("a/" + name) + "\n+++ " + header("b/" + name) + "\n" + hunks;
      }
    }
    throw new SplitlintException(
        before.name() + ": no patch is shown, because a changed line holds a secret. Use --fix");
  }

  public static String hunks(String before, String after, int context) {
    RawText old = new RawText(before.getBytes(UTF_8));
    RawText changed = new RawText(after.getBytes(UTF_8));
    // Git's usual histogram method is quadratic on a long list of jobs whose lines repeat.
    EditList edits = MyersDiff.INSTANCE.diff(RawTextComparator.DEFAULT, old, changed);
    ByteArrayOutputStream patch = new ByteArrayOutputStream();
    try (DiffFormatter formatter = new DiffFormatter(patch)) {
      formatter.setContext(context);
      formatter.format(edits, old, changed);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return patch.toString(UTF_8);
  }

  /** As git does, a tab ends a name that has a space in it. */
  private static String header(String path) {
    return QuotedString.GIT_PATH_MINIMAL.quote(path) + (path.contains(" ") ? "\t" : "");
  }
}
