package dev.splitlint.source;

import java.util.Collection;
import java.util.Locale;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import org.jspecify.annotations.Nullable;

/** Finds the word that a mistyped one was meant to be. */
public final class Spelling {
  private Spelling() {}

  /** The closest candidate within {@code maxEdits} slips of the finger, ignoring letter case. */
  public static @Nullable String nearest(String word, Iterable<String> candidates, int maxEdits) {
    String typed = word.toLowerCase(Locale.ROOT);
    DamerauLevenshteinDistance distance = new DamerauLevenshteinDistance(maxEdits);
    String best = null;
    int fewest = maxEdits + 1;
    for (String candidate : candidates) {
      if (Math.abs(candidate.length() - typed.length()) < fewest) {
        int edits = distance.apply(typed, candidate.toLowerCase(Locale.ROOT));
        if (edits >= 0 && edits < fewest) {
          best = candidate;
          fewest = edits;
        }
      }
    }
    return best;
  }

  /** The sentence that follows an "unknown name" message: the nearest choice, or all of them. */
  public static String hint(String word, Collection<String> choices) {
    String nearest = nearest(word, choices, Math.max(2, Math.min(word.length(), 40) / 2));
    if (nearest == null && word.length() > 1) {
      nearest = choices.stream().filter(choice -> choice.startsWith(word)).findFirst().orElse(null);
    }
    if (nearest != null) {
      return "Did you mean " + nearest + "?";
    }
    boolean fewEnough = !choices.isEmpty() && choices.size() <= 12;
    return fewEnough
        ? "Choose from " + String.join(", ", choices) + "."
        : "Nothing is spelled like it.";
  }
}
