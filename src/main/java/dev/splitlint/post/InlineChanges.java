package dev.splitlint.post;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What it takes to turn the inline comments that exist into those that a review calls for. */
final class InlineChanges {
  /** Beyond this a page of comments helps nobody, and GitHub's limit on new content is near. */
  private static final int MOST_COMMENTS = 100;

  private final List<Draft> added = new ArrayList<>();
  private final Map<Comment, String> updated = new LinkedHashMap<>();
  private final List<Comment> cleared = new ArrayList<>();
  private final Set<String> commented = new HashSet<>();

  InlineChanges(Host host, SavedReview saved, Conversation conversation, List<Comment> comments) {
    Map<String, Comment> unmatched = new LinkedHashMap<>();
    for (Comment comment : comments) {
      String fingerprint = Bodies.fingerprintOf(comment);
      // Two runs at the same time can each post the same finding.
      if (fingerprint != null && unmatched.putIfAbsent(fingerprint, comment) != null) {
        cleared.add(comment);
      }
    }
    Map<String, FileDiff> diff = conversation.diff();
    List<Draft> missing = new ArrayList<>();
    for (SavedFinding finding : saved.findings()) {
      Draft draft = Draft.of(host, finding, diff.get(finding.remark().path()));
      Comment comment = unmatched.remove(finding.fingerprint());
      if (comment != null && draft != null && reuse(comment, draft, conversation)) {
        commented.add(finding.fingerprint());
        continue;
      }
      if (comment != null) {
        cleared.add(comment);
      }
      if (draft != null) {
        missing.add(draft);
      }
    }
    missing.stream().limit(Math.max(0, MOST_COMMENTS - commented.size())).forEach(added::add);
    // In a review with failures, a finding may be absent only because its file was not checked.
    if (saved.failures().isEmpty()) {
      cleared.addAll(unmatched.values());
    }
  }

  private boolean reuse(Comment comment, Draft draft, Conversation conversation) {
    if (comment.says(draft.body())) {
      return true;
    }
    boolean inPlace = conversation.isInPlace(comment, draft);
    if (inPlace) {
      updated.put(comment, draft.body());
    }
    return inPlace;
  }

  /** How it went; {@code commented} holds the fingerprints that now have a comment. */
  record Outcome(Set<String> commented, int added, int updated, int cleared, int unplaced) {}

  Outcome make(Conversation.Editor editor) {
    List<Draft> unplaced = editor.add(added);
    updated.forEach(editor::update);
    cleared.forEach(editor::clear);
    Set<String> now = new HashSet<>(commented);
    added.forEach(draft -> now.add(draft.finding().fingerprint()));
    unplaced.forEach(draft -> now.remove(draft.finding().fingerprint()));
    return new Outcome(
        now, added.size() - unplaced.size(), updated.size(), cleared.size(), unplaced.size());
  }
}
