package dev.splitlint.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.job.AmendmentEdits;
import dev.splitlint.job.JobSpec;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.job.Slot;
import dev.splitlint.source.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every edit of every property in the fixtures changes that property and nothing else. */
class SlotsTest {
  private static final String NEW_NAME = "mapred.job.priority";

  @ParameterizedTest
  @MethodSource("dev.splitlint.dialect.Samples#namesThatParse")
  void editsDoOnlyWhatTheySay(String name) {
    String text = Samples.fixture(name).text().replace("\n", "\r\n");
    int made = 0;
    for (JobSpec job : Samples.jobs(name, text)) {
      made += check(job, job.appender().apply(Map.of(NEW_NAME, "a: b")), null, NEW_NAME + "=a: b");
      for (Property property : job.properties()) {
        if (property.origin() == Origin.JOB && property.value() != null) {
          Slot slot = property.slot();
          String old = written(property);
          made += check(job, slot.remove(), old, null);
          made += check(job, slot.rewrite(NEW_NAME, null), old, NEW_NAME + "=" + property.value());
          for (String value : List.of("7", "word", "a \"b\" 'c' <&> #d, e")) {
            made += check(job, slot.rewrite(null, value), old, property.name() + "=" + value);
          }
        }
      }
    }
    assertThat(made).isPositive();
  }

  private static int check(
      JobSpec job, List<Edit> proposed, @Nullable String gone, @Nullable String added) {
    List<Edit> edits = AmendmentEdits.harmless(job.tree(), proposed);
    if (edits.isEmpty()) {
      return 0;
    }
    String name = job.tree().file().name();
    String before = job.tree().file().text();
    String after = Edit.apply(before, edits);
    List<String> expected = settings(name, before);
    expected.remove(gone);
    if (added != null) {
      expected.add(added);
    }
    // A mapping with no Hadoop key left in it is no longer a job.
    assertThat(settings(name, after))
        .as(after)
        .filteredOn(SlotsTest::isHadoops)
        .containsExactlyInAnyOrderElementsOf(
            expected.stream().filter(SlotsTest::isHadoops).toList());
    assertThat(Samples.comments(name, after))
        .as(after)
        .containsExactlyInAnyOrderElementsOf(Samples.comments(name, before));
    assertThat(after.replace("\r\n", "")).doesNotContain("\r", "\n");
    return 1;
  }

  private static boolean isHadoops(String setting) {
    return Catalog.isHadoopKey(setting.substring(0, setting.indexOf('=')))
        && !setting.endsWith("=null");
  }

  private static List<String> settings(String name, String text) {
    return Samples.jobs(name, text).stream()
        .flatMap(job -> job.properties().stream())
        .filter(Property::isOwn)
        .map(SlotsTest::written)
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static String written(Property property) {
    return property.name() + "=" + property.value();
  }
}
