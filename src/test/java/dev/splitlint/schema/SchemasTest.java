package dev.splitlint.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.splitlint.config.ClusterReader;
import dev.splitlint.config.ConfigReader;
import dev.splitlint.dialect.InputReader;
import dev.splitlint.dialect.JobFileReader;
import dev.splitlint.dialect.TraitsReader;
import dev.splitlint.engine.RuleBook;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.LoadedFile;
import dev.splitlint.lint.Target;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the schemas to what the readers accept. */
class SchemasTest {
  private static final YAMLMapper YAML = new YAMLMapper();
  private static final SchemaRegistry REGISTRY =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
  private static final Schema JOB = REGISTRY.getSchema(Schemas.job());
  private static final Schema CONFIG = REGISTRY.getSchema(Schemas.config());
  private static final Schema BUILT_IN_ONLY =
      REGISTRY.getSchema(Schemas.configOf(new RuleBook(List.of(), null)));

  @TempDir Path folder;

  @Test
  void bothAreDraft7() {
    Schema draft7 = REGISTRY.getSchema(SchemaLocation.of("classpath:draft-07/schema"));
    assertThat(draft7.validate(Schemas.job())).isEmpty();
    assertThat(draft7.validate(Schemas.config())).isEmpty();
    assertThat(draft7.validate(Schemas.job().put("type", "thing"))).isNotEmpty();
  }

  static Stream<Arguments> fields() {
    return Stream.of(
        Arguments.of("job", "/definitions/job", JobFileReader.FIELDS),
        Arguments.of("job", "/definitions/group", InputReader.FIELDS),
        Arguments.of("job", "/definitions/range", TraitsReader.BOUNDS),
        Arguments.of("config", "", ConfigReader.FIELDS),
        Arguments.of("config", "/definitions/override", ConfigReader.OVERRIDE_FIELDS),
        Arguments.of("config", "/definitions/job", ConfigReader.JOB_FIELDS),
        Arguments.of("config", "/definitions/cluster", ClusterReader.FIELDS),
        Arguments.of(
            "config", "/definitions/rules", new RuleBook(List.of(), null).rules().keySet()));
  }

  @ParameterizedTest
  @MethodSource("fields")
  void everyFieldIsDescribedAndNoOther(String kind, String place, Collection<String> read) {
    JsonNode schema = kind.equals("job") ? Schemas.job() : Schemas.config();
    JsonNode fields = schema.at(place + "/properties");
    assertThat(fields.propertyStream().map(Map.Entry::getKey))
        .containsExactlyInAnyOrderElementsOf(read);
    for (JsonNode field : fields) {
      JsonNode shape =
          field.has("$ref") ? schema.at(field.get("$ref").asText().substring(1)) : field;
      assertThat(shape.path("description").asText()).as(field.toString()).isNotBlank();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          true  | name: 7
          false | name: [a]
          true  | owner: {team: ads}
          true  | hadoop: 2
          true  | hadoop: 2.10
          true  | hadoop: 2.6.0-cdh5.16.2
          false | hadoop: 4
          false | hadoop: three
          true  | api: Streaming
          true  | api: "{{ api }}"
          true  | api:
          false | api: spark
          true  | format: com.example.MyFormat
          false | format: [text]
          true  | input: /logs/today
          false | input: large
          true  | input: []
          true  | input: {files: 1_000, total_size: 1.5 GiB, codec: GZIP, block_size: 64m}
          true  | input: [{file_size: 10 bytes}, {total_size: 0}]
          true  | input: {total_size: "${size}"}
          true  | input: {total_size: 1G, path: /logs}
          true  | input: {path: "s3://logs/today"}
          true  | input: {listing: in.ls}
          false | input: {files: 3}
          false | input: {total_size: 1G, file_size: 1G}
          false | input: {total_size: }
          false | input: {total_size: 1.5}
          false | input: {total_size: 3 parsecs}
          false | input: {total_size: -1}
          false | input: {total_size: 1G, files: 1.5}
          false | input: {total_size: 1G, codec: rar}
          false | input: {total_size: 1G, block_size: 0 MiB}
          true  | expect: {maps: 3}
          true  | expect: {maps: {min: 1, max: "9"}}
          false | expect: {maps: {least: 1}}
          false | expect: {maps: many}
          false | expect: 3
          """)
  void theJobSchemaAgreesWithTheReader(boolean good, String field) throws IOException {
    Files.writeString(
        folder.resolve("in.ls"), "-rw-r--r--   3 etl hadoop  9 2026-10-13 02:10 /logs/a\n");
    String job = "properties: {mapreduce.job.reduces: 1}\n" + field;
    for (String text : List.of(job, "jobs:\n-\n" + job.indent(2))) {
      LoadedFile file = load(Target.ofText(folder.resolve("job.yaml"), text));
      assertThat(file.jobs()).hasSize(1);
      assertThat(file.allProblems().isEmpty()).as("the reader").isEqualTo(good);
      assertThat(JOB.validate(YAML.readTree(text)).isEmpty()).as("the schema").isEqualTo(good);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          true  | version: 1
          false | version: 2
          false | colour: blue
          true  | model: Formula
          false | model: guess
          true  | include: jobs/
          true  | exclude: [old/, "*.json"]
          false | exclude: {old: true}
          true  | rule_dirs: []
          false | rule_dirs: [[a]]
          true  | baseline: accepted.json
          false | baseline: [a]
          true  | rules:
          false | rules: [deprecated-key]
          true  | rules: {deprecated-key: "off", unknown-key: false, small-files: ERROR}
          false | rules: {deprecated-key: true}
          false | rules: {deprecated-key: loud}
          false | rules: {no-such-rule: error}
          true  | rules: {small-files: {severity: info, min_maps: 9, block_fraction: 0.5}}
          false | rules: {small-files: {min_maps: lots}}
          false | rules: {small-files: {colour: blue}}
          true  | rules: {required-key: {keys: [a], fields: owner}}
          false | rules: {required-key: {keys: {a: b}}}
          true  | rules: {value-range: {max: {mapreduce.job.reduces: 9}}}
          false | rules: {value-range: {max: 9}}
          true  | overrides: [{paths: old/, rules: {unknown-key: info}}]
          true  | overrides: {paths: [old/], rules: {}}
          false | overrides: [{paths: old/}]
          false | overrides: [{paths: [], rules: {}}]
          false | overrides: [{paths: old/, rules: {no-such-rule: info}}]
          true  | cluster: {version: 3.x, block_size: 256 MiB, max_container_mb: 8192}
          false | cluster: {max_container_mb: 8 GiB}
          false | cluster: {block_size: 0}
          false | cluster: {nodes: 3}
          true  | jobs: [{path: a.xml, name: a, api: mapred, input: {total_size: 1T}}]
          false | jobs: [{name: a, properties: {}}]
          false | jobs: [a]
          """)
  void theConfigSchemaAgreesWithTheReader(boolean good, String text) throws IOException {
    Files.writeString(folder.resolve(".splitlint.yaml"), text);
    assertThat(readsConfig()).as("the reader").isEqualTo(good);
    assertThat(BUILT_IN_ONLY.validate(YAML.readTree(text)).isEmpty())
        .as("the schema")
        .isEqualTo(good);
  }

  @Test
  void everyConfigAmongTheExamplesAndFixturesIsValid() throws IOException {
    assertValid(CONFIG, yamlFiles().stream().filter(file -> file.endsWith(".splitlint.yaml")));
  }

  @Test
  void everyJobFileAmongTheExamplesAndGoodFixturesIsValid() throws IOException {
    assertValid(
        JOB,
        yamlFiles().stream()
            .filter(file -> !file.getFileName().toString().matches("bad.*|\\.splitlint.yaml"))
            .filter(
                file ->
                    load(Target.of(file)).jobs().stream()
                        .anyMatch(job -> job.spec().dialect().equals(JobFileReader.DIALECT))));
  }

  private static void assertValid(Schema schema, Stream<Path> files) {
    assertThat(files)
        .hasSizeGreaterThan(5)
        .allSatisfy(file -> assertThat(schema.validate(YAML.readTree(file.toFile()))).isEmpty());
  }

  private static List<Path> yamlFiles() throws IOException {
    try (Stream<Path> examples = Files.walk(Path.of("examples"));
        Stream<Path> fixtures = Files.walk(Path.of("rules"))) {
      return Stream.concat(examples, fixtures)
          .filter(file -> file.toString().endsWith(".yaml"))
          .map(Path::toAbsolutePath)
          .toList();
    }
  }

  private LoadedFile load(Target target) {
    return Linter.in(folder).withCache(null).newRun().load(target);
  }

  private boolean readsConfig() {
    try {
      Linter.in(folder).withCache(null).newRun().projectOf(folder).choicesFor(folder);
      return true;
    } catch (SplitlintException e) {
      return false;
    }
  }
}
