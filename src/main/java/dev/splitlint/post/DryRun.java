package dev.splitlint.post;

import dev.splitlint.report.Terminal;
import java.io.PrintWriter;
import java.util.List;

/** Prints each change instead of making it. */
record DryRun(PrintWriter out) implements Conversation.Editor {

  @Override
  public List<Draft> add(List<Draft> drafts) {
    for (Draft draft : drafts) {
      show("Would comment on " + draft.path() + ":" + draft.firstLine(), draft.body());
    }
    return List.of();
  }

  @Override
  public void addSummary(String body) {
    show("Would add the summary", body);
  }

  @Override
  public void update(Comment comment, String body) {
    show("Would update " + comment.resource(), body);
  }

  @Override
  public void clear(Comment comment) {
    show("Would clear " + comment.resource(), comment.body());
  }

  void show(String action, String body) {
    out.println(Terminal.plain(action) + ":");
    body.lines().forEach(line -> out.println(Terminal.plain("    " + line).stripTrailing()));
    out.println();
  }
}
