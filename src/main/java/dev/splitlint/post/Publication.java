package dev.splitlint.post;

import dev.splitlint.source.SplitlintException;
import dev.splitlint.source.Words;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One pass that brings a conversation in line with a saved review. Repeating it changes nothing.
 */
record Publication(
    Host host,
    SavedReview saved,
    Conversation conversation,
    Conversation.Editor editor,
    Consumer<String> warnings) {

  /** Returns one line on what was done. */
  String run() {
    String head = conversation.head();
    if (head.isEmpty()) {
      throw new SplitlintException("The server names no head commit for this request.");
    }
    List<Comment> comments = conversation.ownComments();
    Comment summary = comments.stream().filter(Bodies::isSummary).findFirst().orElse(null);
    if (!head.equals(saved.review().head())) {
      return summariseOtherCommit(head, summary);
    }
    InlineChanges.Outcome inline =
        new InlineChanges(host, saved, conversation, comments).make(editor);
    if (inline.unplaced() > 0) {
      warnings.accept(
          "The server would not place "
              + Words.count(inline.unplaced(), "comment")
              + "; see the summary.");
    }
    String counts =
        inline.added()
            + " added, "
            + inline.updated()
            + " updated, "
            + inline.cleared()
            + " cleared";
    return "Comments: " + counts + ". " + write(summary, Bodies.summary(saved, inline.commented()));
  }

  /** Line numbers from another commit would put comments, and suggestions, on the wrong lines. */
  private String summariseOtherCommit(String head, @Nullable Comment summary) {
    String reason = Bodies.otherCommit(saved, head);
    warnings.accept(reason + " Review the head commit itself, not a merge of it.");
    if (summary != null && Bodies.isSummaryOf(head, summary)) {
      return "Summary: kept, because it is of the head commit.";
    }
    return write(summary, Bodies.summary(saved) + "\n" + reason);
  }

  private String write(@Nullable Comment summary, String body) {
    if (summary == null) {
      if (saved.hasNothingToSay()) {
        return "Summary: not needed.";
      }
      editor.addSummary(body);
      return "Summary: added.";
    }
    if (summary.says(body)) {
      return "Summary: unchanged.";
    }
    editor.update(summary, body);
    return "Summary: updated.";
  }
}
