package dev.splitlint.post;

import java.util.List;
import java.util.Map;

/** A pull or merge request as it stands. */
interface Conversation {
  /** The id of the newest commit. */
  String head();

  /** The changed files by their new paths. */
  Map<String, FileDiff> diff();

  /** What the token's own account has written, inline or not, oldest first. */
  List<Comment> ownComments();

  /** Whether a comment is where a draft would go, so that the draft's suggestion is right in it. */
  boolean isInPlace(Comment comment, Draft draft);

  /** The ways to change it. */
  interface Editor {
    /** Posts inline comments and returns those that the server would not place. */
    List<Draft> add(List<Draft> drafts);

    void addSummary(String body);

    void update(Comment comment, String body);

    /** Takes an inline comment out of the reviewers' way, and loses no reply. */
    void clear(Comment comment);
  }
}
