package dev.splitlint.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Finding;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobFileTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      input: {total_sise: 1G}                | Did you mean total_size?
      input: {files: -3, file_size: 1}       | files must be a whole number, 0 or more, not -3.
      input: {file_size: '1,5 GB'}           | file_size must be a size
      input: {file_size: 1, total_size: 1}   | cannot stand with
      input: {files: 2}                      | needs total_size, file_size, listing or path
      input: {file_size: 1, codec: gzp}      | Did you mean gzip?
      input: {files: 9, file_size: 1 EiB}    | 8 EiB or more
      input: {file_size: 1, block_size: 0}   | must be above 0
      hadoop: 4                              | hadoop must be 1, 2, 3 or a full version
      format: txt                            | Did you mean text?
      propertes: {a: b}                      | Did you mean properties?
      properties: [a]                        | must be a mapping
      properties: {a: [b]}                   | must be one value
      expect: {maps: {min: 5, max: 2}}       | above its max
      api: mapred                            | api is given twice
      """)
  void aBadFieldIsNamed(String line, String message) {
    assertThat(Samples.LINTER.check(Path.of("a.yaml"), "api: mapred\n" + line).findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.rule() + ":" + finding.span().line()).isEqualTo("invalid-job:2");
              assertThat(finding.message()).contains(message);
            });
  }

  @Test
  void documentsListsMergesAndNestedKeysAreRead() {
    String text =
        """
        base: &base {mapred: {map: {tasks: 1}}, io.sort.mb: 2}
        jobs:
          - {name: a, properties: {<<: *base, mapred: {reduce.tasks: 3}}}
          - {name: a, properties: *base}
        ---
        api: streaming
        owner: ads
        ---
        unrelated: true
        """;

    assertThat(Samples.jobs("last.yaml", text))
        .extracting(
            job ->
                job.name()
                    + job.properties().stream()
                        .map(each -> each.name() + "=" + each.value())
                        .toList())
        .containsExactly(
            "a[io.sort.mb=2, mapred.reduce.tasks=3]",
            "a#2[mapred.map.tasks=1, io.sort.mb=2]",
            "last[]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.yaml | dfs.replication: [3
      a.json | {"dfs.replication": "3",}
      a.xml  | <configuration><property><name>dfs.replication</nam>
      """)
  void aBrokenFileThatIsNoTemplateIsASyntaxError(String name, String text) {
    assertThat(Samples.LINTER.check(Path.of(name), text).findings())
        .extracting(Finding::rule)
        .containsExactly("syntax-error");
  }
}
