package dev.splitlint.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;

/** Times whole processes. A run that fails is an error, never a time. */
final class Stopwatch {
  private final Path workspace;
  private final Map<String, String> environment;

  /** A command, where it runs, and what must be done untimed before each run. */
  record Subject(Path folder, List<String> command, Callable<?> prepare) {
    static Subject of(Path folder, Object... words) {
      return new Subject(folder, Arrays.stream(words).map(Object::toString).toList(), () -> null);
    }

    Subject after(Callable<?> preparation) {
      return new Subject(folder, command, preparation);
    }

    Subject with(List<String> more) {
      return new Subject(folder, Stream.concat(command.stream(), more.stream()).toList(), prepare);
    }
  }

  Stopwatch(Path workspace, Map<String, String> environment) {
    this.workspace = workspace;
    this.environment = environment;
  }

  /** The median milliseconds of each subject. They take turns, so that noise falls on all alike. */
  double[] medians(int warmUps, int runs, Subject... subjects) throws Exception {
    double[][] times = new double[subjects.length][runs];
    for (int run = -warmUps; run < runs; run++) {
      for (int index = 0; index < subjects.length; index++) {
        times[index][Math.max(0, run)] = once(subjects[index]);
      }
    }
    return Arrays.stream(times).mapToDouble(Stopwatch::median).toArray();
  }

  static double median(double[] times) {
    return Arrays.stream(times).sorted().toArray()[times.length / 2];
  }

  /** The peak resident memory of one run, in megabytes. */
  long peakMegabytes(Subject subject) throws Exception {
    Path report = workspace.resolve("peak");
    once(
        Subject.of(subject.folder(), "time", "--quiet", "--format=%M", "--output=" + report)
            .with(subject.command())
            .after(subject.prepare()));
    return Long.parseLong(Files.readString(report).strip()) * 1024 / 1_000_000;
  }

  double once(Subject subject) throws Exception {
    Object unused = subject.prepare().call();
    Path errors = workspace.resolve("errors");
    ProcessBuilder builder =
        new ProcessBuilder(subject.command())
            .directory(subject.folder().toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(errors.toFile());
    builder.environment().putAll(environment);
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    double millis = (double) (System.nanoTime() - start) / 1e6;
    if (status > 1 || Files.readString(errors).startsWith("Error")) {
      throw new IllegalStateException(
          subject.command().get(0) + " failed: " + Files.readString(errors));
    }
    return millis;
  }
}
