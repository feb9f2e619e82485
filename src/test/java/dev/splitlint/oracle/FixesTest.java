package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.source.Edit;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class FixesTest {
  @Provide
  Arbitrary<String> jobs() {
    return Arbitraries.randomValue(
        random ->
            new RandomJob(random.nextLong(), Math.min(3, 1 + random.nextInt(8)))
                .vaguely()
                .sometimesExpecting()
                .yaml());
  }

  @Property(tries = 400, seed = "1")
  void eachFixStatesTheCountThatHadoopThenGives(@ForAll("jobs") String yaml) {
    Splitlint before = new Splitlint(yaml);
    for (Finding finding : before.findings()) {
      for (Fix fix : finding.fixes()) {
        String after = fix.isAutomatic() ? Edit.apply(yaml, fix.edits()) : byHand(yaml, fix);
        if (after != null) {
          assertThat(fix.mapsAfter())
              .as("%s%n%s%n%s", yaml, fix.title(), after)
              .isEqualTo(
                  RealHadoop.maps(
                      after,
                      Splitlint.FOLDER,
                      new Splitlint(after).job().api().value().toString()));
        }
      }
    }
  }

  /** Follows the one piece of advice that states a count and has no edits. */
  private static String byHand(String yaml, Fix fix) {
    String advice = "Use format: combine-text and set ";
    if (!fix.title().startsWith(advice)) {
      return null;
    }
    JobText job = new JobText(yaml, Splitlint.FOLDER);
    StringBuilder text =
        new StringBuilder(
            yaml.substring(0, yaml.indexOf("properties:")).replaceAll("format: .*", ""));
    text.append("format: combine-text\nproperties:\n");
    job.properties()
        .forEach(each -> text.append("  " + each.getKey() + ": '" + each.getValue() + "'\n"));
    return text + "  " + fix.title().substring(advice.length());
  }

  @Property(tries = 400, seed = "2")
  void safeFixesLeaveHadoopsCountAlone(@ForAll("jobs") String yaml) {
    String fixed = new Splitlint(yaml).fixed(false);

    String stated = new JobText(yaml, Splitlint.FOLDER).api();
    for (String api : stated == null ? List.of("mapred", "mapreduce") : List.of(stated)) {
      Long before = RealHadoop.maps(yaml, Splitlint.FOLDER, api);
      if (before != null) {
        assertThat(RealHadoop.maps(fixed, Splitlint.FOLDER, api))
            .as("%s%n%s", yaml, fixed)
            .isEqualTo(before);
      }
    }
  }

  @Property(tries = 400, seed = "3")
  void aSecondRunChangesNothing(@ForAll("jobs") String yaml, @ForAll boolean unsafe) {
    String fixed = new Splitlint(yaml).fixed(unsafe);

    assertThat(new Splitlint(fixed).fixed(unsafe)).as(yaml).isEqualTo(fixed);
  }

  @Property(tries = 400, seed = "4")
  void theRestOfTheTextSurvives(@ForAll("jobs") String yaml, @ForAll boolean unsafe) {
    String fixed = new Splitlint(yaml).fixed(unsafe);

    assertThat(fixed)
        .as(yaml)
        .startsWith(yaml.substring(0, yaml.indexOf("properties:")))
        .containsOnlyOnce(YamlStyle.BYSTANDER)
        .doesNotContainPattern(yaml.contains("\r") ? "(?<!\r)\n" : "\r");
    assertThat(fixed.lines())
        .as(yaml)
        .containsSubsequence(
            yaml.lines()
                .filter(line -> line.contains("keep") && !line.matches(".*[{},].*"))
                .toList());
  }
}
