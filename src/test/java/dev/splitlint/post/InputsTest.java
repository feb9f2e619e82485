package dev.splitlint.post;

import static dev.splitlint.report.Samples.uselessGoal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.splitlint.source.SplitlintException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is checked before any request. Nothing here opens a connection. */
class InputsTest {
  @ParameterizedTest
  @ValueSource(strings = {"", "[]", "null", "{\"findings\": []}", "{\"review\"", "{} {}"})
  void otherTextIsNotASavedReview(String text) {
    assertThatThrownBy(() -> SavedReview.read(text))
        .isInstanceOf(SplitlintException.class)
        .hasMessageContaining("review --base REF --format json");
  }

  @ParameterizedTest
  @CsvSource({
    "fingerprint, '\"x --> @name\"', findings[0].fingerprint",
    "severity, '\"fatal\"', findings[0].severity",
    "line, 0, findings[0].line",
    "path, null, findings[0].path",
    "maps_after, 1.5, findings[0].fixes[0].maps_after",
    "end_line, 3, findings[0].suggestion.end_line",
    "head, 1, review.head"
  })
  void aBadFieldIsNamed(String field, String value, String place) {
    String saved =
        PostingTestBase.saved(uselessGoal())
            .replaceAll("(\"" + field + "\": )[^,\n]+", "$1" + value);
    assertThatThrownBy(() -> SavedReview.read(saved))
        .isInstanceOf(SplitlintException.class)
        .hasMessageContaining(place + " must be");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http://api.invalid",
        "http://127.0.0.1.invalid",
        "https://u:hunter22@api.invalid",
        "api.invalid",
        "https://a b",
        "https://api.invalid?x"
      })
  void anAddressThatCouldLeakTheTokenIsRefused(String address) {
    assertThatThrownBy(
            () -> Destination.of(Host.GITHUB, new Overrides(address, "a/b", 1), Map.of()))
        .isInstanceOf(SplitlintException.class)
        .hasMessageStartingWith("The API address must")
        .hasMessageNotContaining("hunter22");
  }

  @Test
  void onlyAnOpeningMarkerCounts() {
    String marker = "<!-- splitlint finding " + "a".repeat(32) + " -->";
    assertThat(Bodies.fingerprintOf(new Comment("", "", marker + "\ntext", 1, 1, false)))
        .isEqualTo("a".repeat(32));
    assertThat(Bodies.fingerprintOf(new Comment("", "", "text\n" + marker, 1, 1, false))).isNull();
  }
}
