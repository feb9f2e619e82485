package dev.splitlint.hadoop;

import dev.splitlint.source.Spelling;
import java.util.List;

/** Tells a mistyped word of a key from another word. Each limit parts some pair of real keys. */
final class Typos {
  /** Up to this length, one changed letter makes another word: pmem and vmem, uid and gid. */
  private static final int SHORT_WORD = 4;

  private Typos() {}

  /** Both words are in lower case. Two slips would join minwords to maxwords, so one is allowed. */
  static boolean isTypo(String typed, String real) {
    return Spelling.nearest(typed, List.of(real), 1) != null
        && !(real.length() <= SHORT_WORD && changesOneLetter(typed, real))
        && !(typed.startsWith("http") && real.startsWith("http"))
        && digits(typed).equals(digits(real));
  }

  private static boolean changesOneLetter(String typed, String real) {
    if (typed.length() != real.length()) {
      return false;
    }
    int changed = 0;
    for (int i = 0; i < real.length(); i++) {
      changed += typed.charAt(i) == real.charAt(i) ? 0 : 1;
    }
    return changed == 1;
  }

  private static String digits(String word) {
    return word.replaceAll("\\D", "");
  }
}
