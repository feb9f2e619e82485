package dev.splitlint.filter;

import static dev.splitlint.report.Samples.file;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class SuppressionTest {
  @Test
  void whetherACommentCountsDoesNotDependOnTheOthers() {
    String miscased = "# Splitlint: ignore one\n";

    assertThat(rulesIn(miscased)).isEmpty();
    assertThat(rulesIn(miscased + "# splitlint: IGNORE Two\n")).containsExactly("two");
  }

  private static List<String> rulesIn(String text) {
    return Suppression.in(file("a.yaml", text), new BitSet()).stream()
        .flatMap(suppression -> suppression.rules().stream())
        .toList();
  }
}
