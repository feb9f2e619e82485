package dev.splitlint.lsp;

import java.util.HashSet;
import java.util.Set;
import org.eclipse.lsp4j.MessageType;

/** Tells the user of a trouble once, however many edits meet it. */
final class Notices {
  private final Editor editor;
  private Set<String> current = new HashSet<>();
  private Set<String> previous = Set.of();
  private boolean toldOfIdleRules;

  Notices(Editor editor) {
    this.editor = editor;
  }

  void failure(String message) {
    if (current.add(message) && !previous.contains(message)) {
      editor.show(MessageType.Error, message);
    }
  }

  /** A failure that does not outlive this change is news again if it ever comes back. */
  void filesChanged() {
    previous = current;
    current = new HashSet<>();
  }

  void teamRulesAreIdle() {
    if (!toldOfIdleRules) {
      toldOfIdleRules = true;
      editor.show(
          MessageType.Info,
          "This project has team rules. They are code, so they do not run until you set"
              + " splitlint.teamRules in the editor's settings.");
    }
  }
}
