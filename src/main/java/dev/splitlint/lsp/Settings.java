package dev.splitlint.lsp;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What the editor's settings allow. Nothing in the opened folder has a say here. */
final class Settings {
  private static final String TEAM_RULES = "teamRules";

  private final Editor editor;
  private volatile @Nullable JsonElement atStart;
  private volatile @Nullable JsonElement latest;
  private volatile boolean known;

  Settings(Editor editor) {
    this.editor = editor;
  }

  void startWith(@Nullable Object initializationOptions) {
    atStart = teamRulesIn(initializationOptions);
  }

  /** Takes the settings that the editor sent or, if they say nothing of ours, asks for them. */
  @SuppressWarnings("FutureReturnValueIgnored") // A refusal arrives as a null answer.
  void update(@Nullable Object sent, Runnable then) {
    JsonElement value = teamRulesIn(sent);
    if (value != null || !editor.answersForSettings()) {
      settle(value, then);
    } else {
      editor
          .askForSettings()
          .whenComplete(
              (answer, refusal) ->
                  settle(
                      answer == null || answer.isEmpty() ? null : teamRulesIn(answer.get(0)),
                      then));
    }
  }

  /** False until the editor has had its chance to give its settings. */
  boolean areKnown() {
    return known;
  }

  /** The setting is {@code true}, or a list of the folders whose projects are trusted. */
  boolean allowTeamRulesIn(Path projectFolder) {
    JsonElement stated = latest;
    JsonElement value = stated != null ? stated : atStart;
    if (value instanceof JsonArray folders) {
      return folders.asList().stream().anyMatch(folder -> holds(folder, projectFolder));
    }
    return new JsonPrimitive(true).equals(value);
  }

  private void settle(@Nullable JsonElement value, Runnable then) {
    latest = value;
    known = true;
    then.run();
  }

  private static boolean holds(JsonElement folder, Path path) {
    try {
      return folder.isJsonPrimitive() && path.startsWith(Path.of(folder.getAsString()).normalize());
    } catch (InvalidPathException e) {
      return false;
    }
  }

  /** Editors give the whole tree of settings, our section of it, or dotted names. */
  private static @Nullable JsonElement teamRulesIn(@Nullable Object settings) {
    if (!(settings instanceof JsonObject tree)) {
      return null;
    }
    if (tree.get(Editor.SOURCE) instanceof JsonObject section) {
      return section.get(TEAM_RULES);
    }
    return tree.get(tree.has(TEAM_RULES) ? TEAM_RULES : Editor.SOURCE + "." + TEAM_RULES);
  }
}
