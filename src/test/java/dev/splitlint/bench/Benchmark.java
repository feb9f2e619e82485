package dev.splitlint.bench;

import dev.splitlint.bench.Stopwatch.Subject;
import dev.splitlint.lint.Linter;
import dev.splitlint.report.Format;
import dev.splitlint.source.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Prints the tables of docs/speed.md. Run it with .ci/benchmark. */
public final class Benchmark {
  private static final int RUNS = 11;

  private final Path checkout;
  private final Path launcher;
  private final Path workspace;
  private final Stopwatch watch;

  private Benchmark(Path checkout, Path workspace) {
    this.checkout = checkout;
    this.launcher = checkout.resolve("splitlint");
    this.workspace = workspace;
    Map<String, String> environment = new HashMap<>();
    Stream.of("XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "PRE_COMMIT_HOME")
        .forEach(name -> environment.put(name, workspace.toString()));
    environment.put("PATH", checkout + ":" + System.getenv("PATH"));
    this.watch = new Stopwatch(workspace, environment);
  }

  public static void main(String[] args) throws Exception {
    Benchmark benchmark =
        new Benchmark(Path.of(args[0]), Files.createTempDirectory("splitlint-benchmark"));
    List<String> sections =
        args.length > 1
            ? List.of(args).subList(1, args.length)
            : List.of("peer", "scale", "interfaces", "rules");
    try {
      for (String section : sections) {
        switch (section) {
          case "peer" -> benchmark.peer();
          case "scale" -> benchmark.scale();
          case "interfaces" -> benchmark.interfaces();
          case "rules" -> benchmark.teamRules();
          default -> throw new IllegalArgumentException("Unknown section " + section);
        }
      }
    } finally {
      benchmark.run(benchmark.workspace, benchmark.launcher, "daemon", "stop");
      new ProcessBuilder("rm", "-rf", benchmark.workspace.toString()).start().waitFor();
    }
  }

  private void peer() throws Exception {
    header("Run", "Files", "conftest rules", "splitlint ms", "conftest ms", "Share", "Target");
    against("plain", 1, 3, 7);
    against("plain", 20, 3, 0);
    against("plain", 1_000, 3, 0);
    against("plain", 10_000, 3, 0);
    against("plain", 10_000, 30, 0.5);
    for (int files : List.of(10_000, 1_000, 20, 1)) {
      against("--daemon", files, 3, 0.5);
    }
    run(workspace, launcher, "daemon", "stop");
  }

  private void against(String mode, int files, int rules, double target) throws Exception {
    boolean daemon = mode.equals("--daemon");
    Subject ours = splitlint(jobs(files), "check").with(daemon ? List.of(mode) : List.of());
    Subject peer =
        Subject.of(
            jobs(files),
            "conftest",
            "test",
            "--combine",
            "-p",
            Corpus.policy(workspace.resolve("policy.rego"), rules),
            ".");
    double[] times = watch.medians(daemon ? 10 : 2, files < 10_000 ? 31 : RUNS, ours, peer);
    double share = times[0] / times[1];
    String verdict = target == 0 ? "none" : target + (share <= target ? ", met" : ", **missed**");
    row(
        mode,
        Words.number(files),
        rules,
        millis(times[0]),
        millis(times[1]),
        String.format(Locale.ROOT, "%.2f", share),
        verdict);
  }

  private void scale() throws Exception {
    header("Input to `check`", "ms", "Peak MB");
    withPeak("10,000 job files", splitlint(jobs(10_000), "check"));
    withPeak("100,000 job files", splitlint(jobs(100_000), "check"));
    withPeak(
        "10,000 files of every dialect, and unrelated ones",
        splitlint(Corpus.mixed(workspace.resolve("mixed"), 10_000), "check"));
    withPeak(
        "One list of 10,000 jobs",
        splitlint(workspace, "check", Corpus.longList(workspace.resolve("list.yaml"), 10_000)));
    Path listed = Corpus.listing(workspace.resolve("listed"), 2_000_000, 100);
    withPeak("A listing of 2,000,000 lines", splitlint(listed, "check", Corpus.fileName(0)));
    withPeak("That listing, shared by 100 jobs", splitlint(listed, "check"));
    Path large =
        Files.writeString(
            workspace.resolve("large.json"),
            "{\"id\": 7, \"url\": \"https://example.io/a.png\"}\n".repeat(4_500_000));
    withPeak("An unrelated file of 200 MB", splitlint(workspace, "check", large));
  }

  private void withPeak(String label, Subject subject) throws Exception {
    row(label, millis(watch.medians(0, 3, subject)[0]), watch.peakMegabytes(subject));
  }

  private void interfaces() throws Exception {
    header("Interface", "1 file, ms", "10,000 files, ms");
    for (Format format : Format.values()) {
      small(
          "`check --format " + format + "`",
          files -> splitlint(jobs(files), "check", "--format", format));
    }
    small(
        "`check` with each file named",
        files -> splitlint(jobs(files), "check").with(names(files)));
    small(
        "`check --fix --unsafe-fixes`",
        files -> {
          Path folder = workspace.resolve("fixed-" + files);
          return splitlint(Files.createDirectories(folder), "check", "--fix", "--unsafe-fixes")
              .after(() -> Corpus.jobFiles(folder, files));
        });
    small(
        "`check --diff --unsafe-fixes`",
        files -> splitlint(jobs(files), "check", "--diff", "--unsafe-fixes"));
    small("`explain`", files -> splitlint(jobs(files), "explain"));
    small(
        "`java -jar`, with no launcher",
        files ->
            Subject.of(
                jobs(files), "java", "-jar", checkout.resolve("target/splitlint.jar"), "check"));
    row(
        "`plan`",
        millis(
            watch
                .medians(1, RUNS, splitlint(jobs(1), "plan", Corpus.fileName(0), "--maps", 1000))[
                0]),
        "");
    row("The Java API, warm", millis(api(1)), millis(api(10_000)));
    changeOfFiveFiles();
  }

  private interface BySize {
    Subject of(int files) throws Exception;
  }

  private void small(String label, BySize subject) throws Exception {
    double[] times = watch.medians(0, 5, subject.of(1), subject.of(10_000));
    row(label, millis(times[0]), millis(times[1]));
  }

  private double api(int files) throws IOException {
    Linter linter = Linter.in(jobs(files));
    double[] times = new double[files == 1 ? 2_001 : 21];
    for (int run = 0; run < times.length; run++) {
      long start = System.nanoTime();
      if (linter.check(List.of(Path.of("."))).jobs() != files) {
        throw new IllegalStateException("The API did not check every job");
      }
      times[run] = (double) (System.nanoTime() - start) / 1e6;
    }
    return Stopwatch.median(times);
  }

  private void changeOfFiveFiles() throws Exception {
    Path repo = Corpus.jobFiles(workspace.resolve("repo"), 10_000);
    Files.writeString(
        repo.resolve(".pre-commit-config.yaml"),
        "repos:\n- repo: local\n  hooks:\n  - {id: s, name: s, entry: splitlint check --changed, language: system, require_serial: true}\n");
    run(repo, "git", "init", "--quiet");
    run(repo, "git", "add", ".");
    run(
        repo,
        "git",
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.com",
        "-c",
        "gc.auto=0",
        "commit",
        "--quiet",
        "-m",
        "base");
    for (int number = 0; number < 5; number++) {
      Files.writeString(
          repo.resolve(Corpus.fileName(number)), Corpus.job(number).replace("files: ", "files: 1"));
    }
    run(repo, "git", "add", ".");
    double[] times =
        watch.medians(
            2,
            RUNS,
            splitlint(repo, "check").with(names(5)),
            splitlint(repo, "review", "--base", "HEAD"),
            Subject.of(repo, "pre-commit", "run"));
    header("A change to 5 of 10,000 jobs", "ms");
    row("`check` on those files", millis(times[0]));
    row("`review`", millis(times[1]));
    row("The hook, through pre-commit", millis(times[2]));
  }

  private void teamRules() throws Exception {
    header(
        "Team rules",
        "First run, ms",
        "Cached, ms",
        "Added to a run, ms",
        "Cached, 10,000 files, ms");
    for (int count : List.of(1, 10, 100)) {
      Path rules = Corpus.teamRules(workspace.resolve("rules-" + count), count);
      Subject check = splitlint(jobs(1), "check", "--rules", rules);
      double first =
          watch.medians(0, 3, check.after(() -> run(workspace, "rm", "-rf", "splitlint")))[0];
      double[] warm = watch.medians(1, 21, check, splitlint(jobs(1), "check"));
      double large = watch.medians(0, 3, splitlint(jobs(10_000), "check", "--rules", rules))[0];
      row(count, millis(first), millis(warm[0]), millis(warm[0] - warm[1]), millis(large));
    }
  }

  private Path jobs(int count) throws IOException {
    Path folder = workspace.resolve("jobs-" + count);
    return Files.exists(folder) ? folder : Corpus.jobFiles(folder, count);
  }

  private static List<String> names(int count) {
    return IntStream.range(0, count).mapToObj(Corpus::fileName).toList();
  }

  private Subject splitlint(Path folder, Object... arguments) {
    return Subject.of(
        folder, Stream.concat(Stream.of(launcher), Arrays.stream(arguments)).toArray());
  }

  private double run(Path folder, Object... words) throws Exception {
    return watch.once(Subject.of(folder, words));
  }

  private static String millis(double millis) {
    return millis < 20
        ? String.format(Locale.ROOT, "%.1f", millis)
        : Words.number(Math.round(millis));
  }

  private static void header(String... titles) {
    System.out.println();
    row((Object[]) titles);
    row(Collections.nCopies(titles.length, "---").toArray());
  }

  private static void row(Object... cells) {
    System.out.println(
        Arrays.stream(cells).map(Object::toString).collect(Collectors.joining(" | ", "| ", " |")));
  }
}
