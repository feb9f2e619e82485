package dev.splitlint.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CatalogTest {
  private static final HadoopVersion LATEST = HadoopVersion.LATEST;

  @Test
  void findsAKeyUnderEitherName() {
    Key maps = new Key("mapreduce.job.maps", ValueType.INT, "2", List.of("mapred.map.tasks"));
    assertThat(Catalog.find("mapreduce.job.maps")).isEqualTo(maps);
    assertThat(Catalog.find("mapred.map.tasks")).isEqualTo(maps);
    assertThat(Catalog.replacements("mapred.map.tasks")).containsExactly(maps.name());
    assertThat(Catalog.replacements(maps.name())).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "\t",
        "\n",
        "A",
        "zzz",
        "mapreduce.job.map",
        "Mapred.map.tasks",
        "dfs.replication\t123",
        "ключ"
      })
  void findsNoOtherName(String name) {
    assertThat(Catalog.find(name)).isNull();
    assertThat(Catalog.replacements(name)).isEmpty();
    assertThat(Catalog.declaredIn(name, LATEST)).isFalse();
    assertThat(Catalog.obsoleteIn(name, LATEST)).isFalse();
  }

  @Test
  void findsEverySpellingOfEveryKey() {
    assertThat(Catalog.all()).hasSizeGreaterThan(3000).doesNotHaveDuplicates();
    for (Key key : Catalog.all()) {
      assertThat(Catalog.find(key.name())).isEqualTo(key);
      key.oldNames().forEach(old -> assertThat(Catalog.replacements(old)).contains(key.name()));
    }
  }

  @Test
  void answersAlikeAfterManyUnknownNames() {
    assertThat(IntStream.range(0, 50_000).parallel().mapToObj(i -> Catalog.find("app.key" + i)))
        .containsOnlyNulls();
    assertThat(Catalog.find("dfs.block.size")).extracting(Key::name).isEqualTo("dfs.blocksize");
  }

  @ParameterizedTest
  @CsvSource({
    "mapreduce.input.fileinputformat.split.maxsize, LONG",
    "dfs.blocksize, BYTES",
    "fs.s3a.block.size, BYTES",
    "mapreduce.task.io.sort.mb, INT",
    "mapreduce.map.cpu.vcores, INT",
    "yarn.app.mapreduce.am.resource.mb, INT",
    "yarn.scheduler.maximum-allocation-mb, LONG",
    "io.sort.spill.percent, FLOAT",
    "mapreduce.job.reduce.slowstart.completedmaps, FLOAT",
    "mapreduce.job.ubertask.enable, BOOLEAN",
    "mapreduce.map.java.opts, TEXT",
    "stream.num.map.output.key.fields, INT",
    "dfs.heartbeat.interval, TEXT",
    "yarn.am.liveness-monitor.expiry-interval-ms, TEXT",
  })
  void typesAKeyByItsGetters(String name, ValueType type) {
    assertThat(Catalog.find(name)).extracting(Key::type).isEqualTo(type);
  }

  @Test
  void everyDefaultPassesItsParser() {
    assertThat(Catalog.all())
        .filteredOn(key -> key.defaultValue() != null && !key.defaultValue().contains("${"))
        .hasSizeGreaterThan(1000)
        .filteredOn(key -> !parses(key.defaultValue(), key.type()))
        .isEmpty();
  }

  @Test
  void knowsEveryKeyInTheDefaultFiles() {
    Configuration defaults = new Configuration(false);
    Stream.of("core", "hdfs", "mapred", "yarn")
        .forEach(file -> defaults.addResource(file + "-default.xml"));
    assertThat(defaults.getPropsWithPrefix("").keySet())
        .hasSizeGreaterThan(1000)
        .filteredOn(name -> !Catalog.declaredIn(StringFlow.unshaded(name), LATEST))
        .isEmpty();
  }

  @Test
  void agreesWithTheDeprecationsThatHadoopRegisters() {
    HdfsConfiguration.init();
    // Each of these classes registers its deprecations as it loads.
    Configuration defaults = new JobConf(new YarnConfiguration());
    List<String> deprecated =
        new CatalogFile()
            .namesStartingWith("").stream().filter(Configuration::isDeprecated).toList();
    assertThat(deprecated).hasSizeGreaterThan(220);
    for (String oldName : deprecated) {
      Configuration real = new Configuration(defaults);
      real.set(oldName, "value");
      assertThat(Catalog.replacements(oldName))
          .as(oldName)
          .isNotEmpty()
          .allMatch(
              name ->
                  "value".equals(real.get(name))
                      || "value".equals(real.get(StringFlow.SHADED + name)));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "mapred.map.tasks, 123, ''",
    "mapreduce.job.maps, 23, ''",
    "dfs.namenode.name.dir, 23, ''",
    "stream.map.output.field.separator, 123, ''",
    "mapreduce.job.heap.memory-mb.ratio, 3, ''",
    "mapreduce.shuffle.manage.os.cache, 123, ''",
    "mapred.child.java.opts, 123, ''",
    "mapred.job.tracker, 123, ''",
    "mapred.job.tracker.http.address, 12, ''",
    "io.sort.record.percent, 1, 23",
    "mapred.jobtracker.taskScheduler, 12, 23",
    "mapred.job.reuse.jvm.num.tasks, 123, 23",
    "mapreduce.job.jvm.numtasks, 23, 23",
    "mapreduce.tasktracker.map.tasks.maximum, 23, 23",
  })
  void knowsWhichVersionsHaveAndReadAName(String name, String declared, String obsolete) {
    assertThat(HadoopRelease.majors(release -> Catalog.declaredIn(name, release.version())))
        .isEqualTo(declared);
    assertThat(HadoopRelease.majors(release -> Catalog.obsoleteIn(name, release.version())))
        .isEqualTo(obsolete);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mapred.map.tasks",
        "fs.defaultFS",
        "io.sort.mb",
        "num.key.fields.for.partition",
        "mapred.map.memory.mb"
      })
  void recognisesHadoopSettings(String name) {
    assertThat(Catalog.isHadoopKey(name)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "user.name",
        "session.id",
        "java.io.tmpdir",
        "java.security.krb5.conf",
        "ssl.enabled",
        "ssl.client.truststore.location",
        "file.encoding",
        "server.port",
        "bind.address",
        "mapreduce",
        "dfs_replication",
        "hadoop.version",
        "core-site.xml",
        "fs.file-max"
      })
  void takesNoGenericNameForHadoops(String name) {
    assertThat(Catalog.isHadoopKey(name)).isFalse();
  }

  private static boolean parses(String value, ValueType type) {
    return switch (type) {
      case INT, LONG, BYTES -> Values.wholeNumber(value, type, LATEST) != null;
      case FLOAT -> Values.fraction(value) != null;
      case BOOLEAN -> Values.flag(value, LATEST) != null;
      case TEXT -> true;
    };
  }
}
