package dev.splitlint.hadoop;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Finds the key that an unknown name was meant to be. Real keys lie close together, so the distance
 * between whole names says little. A near miss has either the key's very letters, or all of its
 * words but one.
 */
final class NearMiss {
  /** How much longer or shorter than its key a near miss can be, past the root. */
  private static final int MAX_LENGTH_GAP = 3;

  private final CatalogFile file;
  private final String name;

  /** What follows the name's first word. */
  private final String rest;

  private final List<String> words;

  /** A real key, with its words past the root. */
  private record Candidate(String key, List<String> words) {}

  private NearMiss(String name, CatalogFile file) {
    this.file = file;
    this.name = name;
    rest = name.substring(Namespaces.firstWordLength(name));
    words = words(rest);
  }

  /** The spelling, current or deprecated and other than the name's own, that it nearly is. */
  static @Nullable String intended(String name, CatalogFile file) {
    String root = Namespaces.rootOf(name);
    return root == null || Namespaces.isOpen(name) ? null : new NearMiss(name, file).under(root);
  }

  private @Nullable String under(String root) {
    boolean isMapReduce = root.startsWith(Namespaces.OLD_ROOT);
    List<Candidate> candidates = candidates(root);
    String key = withSameLetters(candidates);
    if (key == null && isMapReduce) {
      key = underWrongRoot(root);
    }
    if (key == null) {
      key = withOneTypo(candidates, root);
    }
    // A name as short as hadoop.username or dfs.host is often an application's own.
    boolean isPlain = !isMapReduce && words.size() <= 2;
    return key == null || (isPlain && !isWellKnown(key)) ? null : key;
  }

  private @Nullable String underWrongRoot(String root) {
    String other = root.equals(Namespaces.OLD_ROOT) ? Namespaces.NEW_ROOT : Namespaces.OLD_ROOT;
    String key =
        rest.startsWith(".io.sort.") ? rest.substring(1) : withSameLetters(candidates(other));
    CatalogRow row = key == null ? null : file.row(key);
    // Releases that the catalogue does not cover had the trackers' keys under both roots.
    return row == null || row.obsoleteIn(HadoopVersion.LATEST) ? null : key;
  }

  private @Nullable String withSameLetters(List<Candidate> candidates) {
    String letters = String.join("", words);
    for (Candidate candidate : candidates) {
      if (String.join("", candidate.words()).equals(letters)) {
        return candidate.key();
      }
    }
    return null;
  }

  private @Nullable String withOneTypo(List<Candidate> candidates, String root) {
    for (Candidate candidate : candidates) {
      int at = onlyDifference(candidate.words());
      boolean isScheme = root.equals("fs") && at == 0 && words.size() > 1;
      if (at >= 0 && !isScheme && Typos.isTypo(words.get(at), candidate.words().get(at))) {
        return candidate.key();
      }
    }
    return null;
  }

  /** The index of the one word that differs, or -1 if none or several do. */
  private int onlyDifference(List<String> real) {
    if (real.size() != words.size()) {
      return -1;
    }
    int at = -1;
    for (int i = 0; i < real.size(); i++) {
      if (!words.get(i).equals(real.get(i))) {
        if (at >= 0) {
          return -1;
        }
        at = i;
      }
    }
    return at;
  }

  private List<Candidate> candidates(String root) {
    List<Candidate> candidates = new ArrayList<>();
    for (String key : file.namesStartingWith(root + ".")) {
      if (Math.abs(key.length() - root.length() - rest.length()) <= MAX_LENGTH_GAP
          && !key.equals(name)
          && !Namespaces.isOpen(key)) {
        candidates.add(new Candidate(key, words(key.substring(root.length()))));
      }
    }
    return candidates;
  }

  /** Whether a key is in the default files or the deprecation table. */
  private boolean isWellKnown(String name) {
    Key key = requireNonNull(file.row(name)).key();
    return key == null || key.defaultValue() != null || !key.oldNames().isEmpty();
  }

  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    String lowerCase = text.toLowerCase(Locale.ROOT);
    int start = 0;
    for (int end = 0; end <= lowerCase.length(); end++) {
      if (end == lowerCase.length() || Namespaces.isSeparator(lowerCase.charAt(end))) {
        if (end > start) {
          words.add(lowerCase.substring(start, end));
        }
        start = end + 1;
      }
    }
    return words;
  }
}
