package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Finding;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The rules about settings that do nothing, restated from their pages with Hadoop counting. */
class PrinciplesTest {
  private static final long BLOCK = 1 << 20;
  private static final String GOAL = "mapreduce.job.maps";
  private static final String MIN = "mapreduce.input.fileinputformat.split.minsize";
  private static final String MAX = "mapreduce.input.fileinputformat.split.maxsize";
  private static final Set<String> PRINCIPLES =
      Set.of("file-cap", "goal-below-default", "min-split-below-block", "file-floor");
  private static final Set<String> OTHER_CAUSES =
      Set.of(
          "goal-ignored",
          "max-split-ignored",
          "goal-no-effect",
          "split-size-no-effect",
          "min-over-max");

  private record Case(
      boolean oldApi,
      long files,
      long size,
      boolean gzip,
      Map<String, Long> settings,
      Long expected) {
    static Case random(Random random) {
      Map<String, Long> settings = new TreeMap<>();
      for (String key : List.of(GOAL, MIN, MAX)) {
        if (random.nextBoolean()) {
          settings.put(
              key, key.equals(GOAL) ? random.nextLong(1, 25) : (BLOCK / 4) << random.nextInt(6));
        }
      }
      return new Case(
          random.nextInt(3) > 0,
          random.nextLong(1, 12),
          BLOCK / 8 * random.nextLong(1, random.nextBoolean() ? 8 : 40),
          random.nextInt(3) == 0,
          settings,
          random.nextInt(3) == 0 ? random.nextLong(1, 20) : null);
    }

    String yaml(String leftOut) {
      StringBuilder text = new StringBuilder();
      text.append("api: " + (oldApi ? "mapred" : "mapreduce") + "\n");
      text.append(
          "input: {files: %d, file_size: %d, codec: %s, block_size: %d}\n"
              .formatted(files, size, gzip ? "gzip" : "none", BLOCK));
      text.append(expected == null ? "" : "expect: {maps: " + expected + "}\n");
      text.append("properties:\n  app.note: none\n");
      settings.forEach(
          (key, value) -> text.append(key.equals(leftOut) ? "" : "  " + key + ": " + value + "\n"));
      return text.toString();
    }

    boolean isIdle(String key) {
      return RealHadoop.maps(yaml(""), Splitlint.FOLDER)
          .equals(RealHadoop.maps(yaml(key), Splitlint.FOLDER));
    }

    /** The first principle, in order of precedence, that a setting runs into; empty if none. */
    String principleOf(String key) {
      long value = settings.get(key);
      boolean isRead = key.equals(MIN) || key.equals(oldApi ? GOAL : MAX);
      if (!isRead || !isIdle(key)) {
        return "";
      }
      if (gzip && ((key.equals(GOAL) && value > files) || (key.equals(MAX) && value < size))) {
        return "file-cap";
      }
      if (key.equals(GOAL) && value <= files * size / BLOCK) {
        return "goal-below-default";
      }
      if (key.equals(MIN) && value > 1 && value <= BLOCK) {
        return "min-split-below-block";
      }
      long askedFor = key.equals(GOAL) ? value : Math.max(1, files * size / value);
      return !key.equals(MAX) && askedFor < files ? "file-floor" : "";
    }

    String principleOfExpectation() {
      if (expected == null) {
        return "";
      }
      return gzip && expected > files ? "file-cap" : expected < files ? "file-floor" : "";
    }
  }

  @Test
  void eachFiresExactlyWhenItsConditionHolds() {
    Random random = new Random(7);
    Set<String> seen = new HashSet<>();
    for (int index = 0; index < 500; index++) {
      Case job = Case.random(random);
      String yaml = job.yaml("");

      List<Finding> findings = new Splitlint(yaml).findings();

      for (String key : job.settings.keySet()) {
        String principle = job.principleOf(key);
        seen.add(principle);
        assertThat(rules(findings, key, PRINCIPLES))
            .as("%s in%n%s", key, yaml)
            .isEqualTo(principle);
        if (job.isIdle(key)) {
          assertThat(findings)
              .as("%s in%n%s", key, yaml)
              .filteredOn(each -> each.subject().equals(key))
              .hasSize(1);
        } else {
          assertThat(rules(findings, key, OTHER_CAUSES))
              .as("%s in%n%s", key, yaml)
              .isIn("", "min-over-max");
        }
      }
      assertThat(rules(findings, "expect", PRINCIPLES))
          .as(yaml)
          .isEqualTo(job.principleOfExpectation());
    }
    assertThat(seen).containsAll(PRINCIPLES);
  }

  private static String rules(List<Finding> findings, String subject, Set<String> among) {
    return findings.stream()
        .filter(finding -> finding.subject().equals(subject))
        .map(Finding::rule)
        .filter(among::contains)
        .collect(Collectors.joining(" "));
  }
}
