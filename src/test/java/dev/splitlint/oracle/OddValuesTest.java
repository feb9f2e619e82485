package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.lint.Linter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No rule throws, whatever is unknown or malformed among the settings that rules look at. */
class OddValuesTest {
  private static final List<String> VALUES =
      List.of(
          "0",
          "1",
          "-1",
          "512",
          "4096",
          "1.5",
          "NaN",
          "true",
          "true",
          "''",
          "~",
          "'${unset}'",
          "'{{ size }}'",
          "9223372036854775807",
          "2147483647",
          "-Xmx2g",
          "-Xmx0",
          "-Xmx1.5g",
          "2Gi",
          "gzip");
  private static final List<String> FIELDS =
      List.of(
          "hadoop: 1",
          "hadoop: 2",
          "api: mapred",
          "api: mapreduce",
          "format: combine-text",
          "format: com.example.Format",
          "input: []",
          "input: {files: 900, file_size: 1 MiB}",
          "input: {file_size: 9 GiB, codec: gzip}",
          "input: {file_size: 0}",
          "expect: {maps: 0}",
          "expect: {maps: {min: 7}}");
  private static final Pattern KEY = Pattern.compile("\"((?:mapred|dfs|yarn)[\\w.-]+\\w)\"");

  @Test
  void everyRuleCopes() throws IOException {
    List<String> keys = keysNamedInRules();
    Random random = new Random(8);
    for (int round = 0; round < 1500; round++) {
      Map<String, String> fields = new TreeMap<>();
      random
          .ints(4, 0, FIELDS.size())
          .mapToObj(FIELDS::get)
          .forEach(field -> fields.put(field.split(":", -1)[0], field));
      StringBuilder yaml =
          new StringBuilder(String.join("\n", fields.values()) + "\nproperties:\n");
      random
          .ints(10, 0, keys.size())
          .distinct()
          .forEach(
              key ->
                  yaml.append(
                      "  "
                          + keys.get(key)
                          + ": "
                          + VALUES.get(random.nextInt(VALUES.size()))
                          + "\n"));

      Results results =
          Linter.in(Splitlint.FOLDER).withCache(null).check(Path.of("job.yaml"), yaml.toString());

      assertThat(results.failures()).as(yaml.toString()).isEmpty();
      assertThat(results.findings())
          .as(yaml.toString())
          .extracting(Finding::message)
          .noneMatch(text -> text.contains("null"));
    }
  }

  private static List<String> keysNamedInRules() throws IOException {
    Set<String> keys =
        new TreeSet<>(
            List.of(
                Keys.GOAL,
                Keys.MIN_SPLIT,
                Keys.MAX_SPLIT,
                Keys.MIN_PER_NODE,
                Keys.MIN_PER_RACK,
                Keys.BLOCK_SIZE,
                Keys.REDUCES,
                "mapreduce.map.memory.mb",
                "mapreduce.map.resource.memory",
                "mapreduce.map.java.opts",
                "mapreduce.map.cpu.vcores",
                "mapred.child.java.opts",
                "mapreduce.job.heap.memory-mb.ratio",
                "mapreduce.map.output.compress",
                "yarn.app.mapreduce.am.resource.mb",
                "yarn.app.mapreduce.am.resource.cpu-vcores"));
    try (Stream<Path> files = Files.walk(Path.of("rules"))) {
      files
          .filter(file -> file.toString().endsWith(".drl"))
          .flatMap(file -> KEY.matcher(JobText.contentOf(file)).results())
          .forEach(match -> keys.add(match.group(1)));
    }
    return List.copyOf(keys);
  }
}
