package dev.splitlint.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;

/** Writes seeded sets of files to time. About one job in five has a mistake. */
final class Corpus {
  private static final long MIB = 1 << 20;

  private Corpus() {}

  /** One job file for each job, which is what the peer can check too. */
  static Path jobFiles(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    for (int number = 0; number < count; number++) {
      Files.writeString(folder.resolve(fileName(number)), job(number));
    }
    return folder;
  }

  static String fileName(int number) {
    return "job-" + (1_000_000 + number) + ".yaml";
  }

  /** Every dialect and some unrelated files in turn, in folders of a hundred. */
  static Path mixed(Path folder, int count) throws IOException {
    for (int number = 0; number < count; number++) {
      Map<String, String> settings = settings(new Random(number), 128 * MIB, 64);
      String[] file = dialectFile(number, settings);
      Path team = Files.createDirectories(folder.resolve("team-" + number / 100));
      Files.writeString(team.resolve(number + file[0]), file[1]);
    }
    return folder;
  }

  static Path longList(Path file, int count) throws IOException {
    StringBuilder text = new StringBuilder("jobs:\n");
    for (int number = 0; number < count; number++) {
      text.append("  - ").append(job(number).indent(4).stripLeading());
    }
    return Files.writeString(file, text);
  }

  /** A listing, and some jobs that share it. */
  static Path listing(Path folder, int lines, int jobs) throws IOException {
    Random random = new Random(lines);
    try (Writer out =
        Files.newBufferedWriter(Files.createDirectories(folder).resolve("input.ls"))) {
      for (int line = 0; line < lines; line++) {
        out.write(
            "-rw-r--r--   3 etl hadoop "
                + random.nextLong(900 * MIB)
                + " 2026-10-13 12:15 /logs/part-"
                + line
                + "\n");
      }
    }
    for (int number = 0; number < jobs; number++) {
      Files.writeString(
          folder.resolve(fileName(number)),
          "api: mapred\ninput: {listing: input.ls}\nproperties:\n  mapreduce.job.maps: "
              + (100 + number)
              + "\n");
    }
    return folder;
  }

  static Path teamRules(Path folder, int count) throws IOException {
    for (int number = 0; number < count; number++) {
      String id = "over-limit-" + number;
      Files.writeString(
          Files.createDirectories(folder.resolve(id)).resolve(id + ".drl"),
          """
          rule "%s"
              @summary("Too many reducers.")
              @severity("warning")
          when
              $reduces: Setting(key == "mapreduce.job.reduces", number > %d)
          then
              report.on($reduces, "{} is above %d.", $reduces);
          end
          """
              .formatted(id, 1000 + number, 1000 + number));
    }
    return folder;
  }

  /** A policy for conftest: the three principles, then simple limits up to a number of rules. */
  static Path policy(Path file, int rules) throws IOException {
    List<String> conditions = new ArrayList<>();
    conditions.add(
        "job.properties[\"mapreduce.job.maps\"] * job.properties[\"dfs.blocksize\"] <= job.input.total_size");
    conditions.add(
        "job.properties[\"mapreduce.input.fileinputformat.split.minsize\"] <= job.properties[\"dfs.blocksize\"]");
    conditions.add(
        "job.input.codec == \"gzip\"\n  job.properties[\"mapreduce.job.maps\"] > job.input.files");
    List<String> keys =
        List.of("map.memory.mb", "reduce.memory.mb", "job.reduces", "task.io.sort.mb", "job.maps");
    while (conditions.size() < rules) {
      int number = conditions.size();
      String limit =
          number % 2 == 0 ? "" + (50_000 + number) : "job.input.files * " + (50_000 + number);
      conditions.add(
          "job.properties[\"mapreduce." + keys.get(number % keys.size()) + "\"] > " + limit);
    }
    StringBuilder policy = new StringBuilder("package main\n");
    for (int number = 0; number < rules; number++) {
      policy.append(
          "\ndeny contains sprintf(\"%s: rule "
              + number
              + "\", [file.path]) if {\n  some file in input\n  job := file.contents\n  "
              + conditions.get(number)
              + "\n}\n");
    }
    return Files.writeString(file, policy);
  }

  static String job(int number) {
    Random random = new Random(number * 7919L + 13);
    long block = (64 * MIB) << random.nextInt(3);
    int files = 2 + random.nextInt(59);
    long blocks = (long) files * (4 << random.nextInt(3));
    return "name: job-"
        + number
        + "\napi: mapred\ninput:\n  files: "
        + files
        + "\n  total_size: "
        + blocks * block
        + "\n  codec: "
        + (random.nextInt(25) == 0 ? "gzip" : "none")
        + "\nproperties:\n"
        + lines(settings(random, block, blocks), "  %s: %s\n", "");
  }

  private static Map<String, String> settings(Random random, long block, long blocks) {
    Map<String, String> settings = new LinkedHashMap<>();
    settings.put("dfs.blocksize", "" + block);
    boolean mistaken = random.nextInt(6) == 0;
    if (random.nextBoolean()) {
      settings.put("mapreduce.job.maps", "" + (mistaken ? blocks / 2 : blocks * 2));
    } else {
      settings.put(
          "mapreduce.input.fileinputformat.split.minsize", "" + (mistaken ? block / 2 : block * 2));
    }
    settings.put("mapreduce.map.memory.mb", "" + (1024 << random.nextInt(3)));
    settings.put("mapreduce.reduce.memory.mb", "" + (2048 << random.nextInt(3)));
    settings.put("mapreduce.job.reduces", "" + (1 + random.nextInt(200)));
    settings.put("mapreduce.task.io.sort.mb", "" + (128 << random.nextInt(3)));
    settings.put(
        "mapreduce.job.queuename", List.of("default", "etl", "adhoc").get(random.nextInt(3)));
    settings.put("mapreduce.map.speculative", "" + random.nextBoolean());
    return settings;
  }

  /** The end of a file's name, and its text. */
  private static String[] dialectFile(int number, Map<String, String> settings) {
    String xml = lines(settings, "<property><name>%s</name><value>%s</value></property>\n", "");
    return switch (number % 10) {
      case 0 ->
          new String[] {
            "-mrjob.conf",
            "runners:\n  hadoop:\n    jobconf:\n" + lines(settings, "      %s: %s\n", "")
          };
      case 1 ->
          new String[] {
            ".yaml",
            "jobs:\n- stepId: a\n  hadoopJob:\n    args:\n" + lines(settings, "    - -D%s=%s\n", "")
          };
      case 2 ->
          new String[] {
            ".json",
            "[{\"Classification\": \"mapred-site\", \"Properties\": {"
                + lines(settings, "\"%s\": \"%s\"", ",\n")
                + "}}]"
          };
      case 3 ->
          new String[] {
            ".flow",
            "nodes:\n- name: a\n  type: hadoopJava\n  config:\n"
                + lines(settings, "    hadoop-inject.%s: %s\n", "")
          };
      case 4 ->
          new String[] {
            ".yaml",
            "kind: SparkApplication\nspec:\n  hadoopConf:\n"
                + lines(settings, "    %s: \"%s\"\n", "")
          };
      case 5 -> new String[] {"-site.xml", "<configuration>\n" + xml + "</configuration>\n"};
      case 6 ->
          new String[] {
            ".xml",
            "<workflow-app><action name=\"a\"><map-reduce><configuration>\n"
                + xml
                + "</configuration></map-reduce></action></workflow-app>\n"
          };
      case 7 ->
          new String[] {
            ".yml", "mapred_site:\n" + lines(settings, "  - {name: %s, value: %s}\n", "")
          };
      case 8 ->
          new String[] {
            ".yaml",
            "kind: Service\nmetadata:\n  name: web\n  labels: {app.kubernetes.io/name: web}\nspec:\n  ports:\n"
                + "  - {port: 80, protocol: TCP}\n".repeat(6)
          };
      default -> new String[] {".yaml", job(number)};
    };
  }

  private static String lines(Map<String, String> settings, String shape, String separator) {
    return settings.entrySet().stream()
        .map(entry -> shape.formatted(entry.getKey(), entry.getValue()))
        .collect(Collectors.joining(separator));
  }
}
