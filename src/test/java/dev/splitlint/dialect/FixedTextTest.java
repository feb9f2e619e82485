package dev.splitlint.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.source.Edit;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The exact text that fixes leave. */
class FixedTextTest {
  private static final String JOB = "hadoop: 3\napi: mapreduce\nproperties:";

  static Stream<Arguments> cases() {
    return Stream.of(
        Arguments.of(
            "a.yaml",
            JOB + "\n    'mapred.reduce.tasks':   \"2\"  # why",
            JOB + "\n    'mapreduce.job.reduces':   \"2\"  # why"),
        Arguments.of(
            "a.yaml",
            JOB + " {mapred.reduce.tasks: 2, mapreduce.job.reduces: 2, a: b}\n",
            JOB + " {mapreduce.job.reduces: 2, a: b}\n"),
        Arguments.of(
            "a.yaml",
            JOB + "\n  mapred:\n    reduce: {tasks: 2}\n    own: x\n",
            JOB + "\n  mapreduce.job.reduces: 2\n  mapred:\n    own: x\n"),
        Arguments.of(
            "a.yaml",
            JOB
                + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: >-\n    -Xmx2g\n    -server\n",
            JOB
                + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: >-\n    -Xmx800m\n    -server\n"),
        Arguments.of(
            "a.yaml",
            JOB
                + "\n  mapred:\n    # one a shard\n    reduce.tasks: 2 # at most\n    # ours\n    own: x\n    job:\n      # paid for\n      queue.name: etl",
            JOB
                + "\n  # one a shard\n  mapreduce.job.reduces: 2 # at most\n  # paid for\n  mapreduce.job.queuename: etl\n  mapred:\n    # ours\n    own: x"),
        Arguments.of(
            "a.yaml",
            JOB + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: -Xms2g -Xmx2g\n",
            JOB
                + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: -Xms800m -Xmx800m\n"),
        Arguments.of(
            "a.yaml",
            JOB + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: -Xmx2g -Xms64m\n",
            JOB
                + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: -Xmx800m -Xms64m\n"),
        Arguments.of(
            "a.json",
            "{\"api\": \"mapreduce\", \"format\": \"text\", \"properties\": {\n\t\"a\": 1,\n\t\"mapred.map.tasks\": 3,\n\t\"mapreduce.job.maps\": 3\n}}",
            "{\"api\": \"mapreduce\", \"format\": \"text\", \"properties\": {\n\t\"a\": 1\n}}"),
        Arguments.of(
            "job.xml",
            "<configuration>\r\n\t<property><name>mapred.min.split.size</name><value>1k</value></property>\r\n</configuration>",
            "<configuration>\r\n\t<property><name>mapreduce.input.fileinputformat.split.minsize</name><value>1024</value></property>\r\n</configuration>"),
        Arguments.of(
            "steps.json",
            "[{\"Jar\": \"a.jar\", \"Args\": [\"/in\", \"-D\", \"mapreduce.job.reduces=2\"]}]",
            "[{\"Jar\": \"a.jar\", \"Args\": [\"-D\", \"mapreduce.job.reduces=2\", \"/in\"]}]"),
        Arguments.of(
            "steps.yaml",
            "Jar: a.jar\nArgs:\n- /in\n- '-Dmapred.reduce.tasks=2'\n",
            "Jar: a.jar\nArgs:\n- '-Dmapreduce.job.reduces=2'\n- /in\n"));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aFixKeepsTheStyle(String name, String before, String after) {
    assertThat(Samples.fixed(name, before, true)).isEqualTo(after);
  }

  static Stream<Arguments> lastRemovals() {
    String goal = "mapreduce.job.maps: 3";
    String step = "Jar: a.jar\nArgs:";
    String option = "mapreduce.job.maps=3";
    return Stream.of(
        Arguments.of(JOB + "\n  " + goal + "\nname: a\n", JOB + " {}\nname: a\n"),
        Arguments.of(JOB + " \r\n\r\n  " + goal, JOB + " {}"),
        Arguments.of(JOB + "\n  mapreduce:\n    job.maps: 3\n", JOB + " {}\n"),
        Arguments.of(JOB + "\n  " + goal + " # why\n", JOB + " {} # why\n"),
        Arguments.of(JOB + " # why:\n  " + goal, JOB + " # why:\n  {}"),
        Arguments.of(JOB + "\n  # why:\n  " + goal, JOB + "\n  # why:\n  {}"),
        Arguments.of(JOB + " &p\n  " + goal, JOB + " &p\n  {}"),
        Arguments.of(step + "\n- -D\n- " + option + "\n", step + " []\n"),
        Arguments.of(step + "\n  - -D" + option + "\n", step + " []\n"),
        Arguments.of(step + " # why\n- -D" + option, step + " # why\n []"));
  }

  @ParameterizedTest
  @MethodSource("lastRemovals")
  void anEmptiedBlockJoinsItsKeyUnlessSomethingIsInTheWay(String before, String after) {
    List<Edit> removal = Samples.jobs("a.yaml", before).get(0).properties().get(0).slot().remove();

    assertThat(Edit.apply(before, removal)).isEqualTo(after);
  }

  @Test
  void textThatAnAliasRepeatsIsLeftAlone() {
    String shared =
        "jobs:\n- {hadoop: 3, properties: &p {mapred.reduce.tasks: 2}}\n- {hadoop: 1, properties: *p}\n";

    assertThat(Samples.fixed("a.yaml", shared, true)).isEqualTo(shared);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{ site['fs.default.name'] }}",
        "{{ index .Values.site \"fs.default.name\" }}",
        "${inject.fs.default.name}"
      })
  void aKeyThatATemplateLooksUpKeepsItsName(String reference) {
    String text =
        "site:\n  fs.default.name: hdfs://a\n  io.sort.mb: 9\nroot: at " + reference + "\n";

    assertThat(Samples.fixed("vars.yaml", text, true))
        .isEqualTo(text.replace("io.sort", "mapreduce.task.io.sort"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "|\n    run\n  mapreduce.job.maps: 4\n    # was 8\n",
        "|\n    run\n  mapreduce.job.maps: 4",
        "|+\n    run\n  mapreduce.job.maps: 4\n\n  a: b\n",
        "x\n  # splitlint: ignore unknown-key\n  mapred: {reduce.tasks: 4, job.maps: 1}\n"
      })
  void aFixThatWouldDisturbItsNeighbourIsLeftToAPerson(String rest) {
    String text = JOB + "\n  my.script: " + rest;

    assertThat(Samples.fixed("a.yaml", text, true)).isEqualTo(text);
  }

  static Stream<Arguments> neighbours() {
    String goal = "mapreduce.job.maps: 4";
    String comment = "splitlint: ignore file-cap";
    String xml = "<property><name>%s</name><value>4</value></property>";
    String sharedLine =
        "<!-- splitlint: ignore unknown-key --> "
            + xml.formatted("mapred.job.maps")
            + "\n"
            + xml.formatted("mapreduce.job.reduces")
            + "</configuration>";
    return Stream.of(
        Arguments.of(
            "a.yaml",
            JOB + "\n  s: |\n    run\n  " + goal + "\n  a: b\n",
            JOB + "\n  s: |\n    run\n  a: b\n"),
        Arguments.of(
            "a.yaml",
            JOB + "\n  mapreduce.job:\n    # " + comment + "\n    maps: 4\n  a: b\n",
            JOB + "\n  a: b\n"),
        Arguments.of(
            "a.xml",
            "<configuration>\n" + xml.formatted("mapred.reduce.tasks") + " " + sharedLine,
            "<configuration>\n" + sharedLine),
        Arguments.of(
            "a.yaml",
            "kind: SparkApplication\nspec:\n  hadoopConf:\n    fs.s3a.block.size: 128MB\n",
            "kind: SparkApplication\nspec:\n  hadoopConf:\n    fs.s3a.block.size: \"134217728\"\n"),
        Arguments.of(
            "a.yaml",
            "hadoopJob:\n  properties:\n    mapreduce.map.memory.mb: 4g\n    mapreduce.map.output.compress: yes\n",
            "hadoopJob:\n  properties:\n    mapreduce.map.memory.mb: \"4096\"\n    mapreduce.map.output.compress: yes\n"),
        Arguments.of(
            "a.yaml",
            JOB
                + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: -Xmx4g -Xloggc:/tmp/@taskid@.gc -Dlib=$HADOOP_HOME\n",
            JOB
                + "\n  mapreduce.map.memory.mb: 1000\n  mapreduce.map.java.opts: -Xmx800m -Xloggc:/tmp/@taskid@.gc -Dlib=$HADOOP_HOME\n"),
        Arguments.of(
            "a.yaml",
            JOB
                + "\n  mapreduce.map.memory.mb: 4\n  mapreduce.map.java.opts: -Xmx4g -Dwho=${user.name}\n",
            JOB
                + "\n  mapreduce.map.memory.mb: 5120\n  mapreduce.map.java.opts: -Xmx4g -Dwho=${user.name}\n"),
        Arguments.of(
            "a.yaml",
            JOB + "\n  mapreduce.map.memory.mb: 4\n  mapreduce.map.java.opts: -Xmx4g\n",
            JOB + "\n  mapreduce.map.memory.mb: 5120\n  mapreduce.map.java.opts: -Xmx4g\n"));
  }

  @ParameterizedTest
  @MethodSource("neighbours")
  void aFixLeavesAFileThatItsToolCanRun(String name, String before, String after) {
    assertThat(Samples.fixed(name, before, true)).isEqualTo(after);
  }
}
