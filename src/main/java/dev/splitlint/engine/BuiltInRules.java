package dev.splitlint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import dev.splitlint.model.Job;
import dev.splitlint.model.Options;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.Once;
import dev.splitlint.source.SourceFile;
import dev.splitlint.splits.Model;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules that ship in the jar. */
public final class BuiltInRules {
  public static final String SYNTAX_ERROR = "syntax-error";
  public static final String INVALID_JOB = "invalid-job";
  public static final String UNUSED_SUPPRESSION = "unused-suppression";

  private static final String RESOURCES = "splitlint/builtin/";

  /** The rules that every run needs. */
  private static final Batch EVERYDAY = new Batch("everyday");

  /** The formula's cases and the house policies, which are loaded only once they are asked for. */
  private static final Batch ON_REQUEST = new Batch("requested");

  private BuiltInRules() {}

  /**
   * Rules that are compiled and loaded together. The index is far quicker to load than they are.
   */
  private static final class Batch {
    private final String name;
    private final Once<RuleIndex> index;
    private final Once<RuleBase> base;

    Batch(String name) {
      this.name = name;
      Once<RuleIndex> read =
          new Once<>(() -> RuleIndex.fromBytes(resource(name + "/" + RuleIndex.FILE_NAME)));
      index = read;
      base =
          new Once<>(
              () ->
                  new RuleBase(
                      read.get(), read.get().files(), BuiltInRules.class.getClassLoader(), true));
    }

    void compile(List<SourceFile> sources, Predicate<RuleCase> included, Path classes)
        throws IOException {
      Map<String, byte[]> compiled =
          RuleCompiler.compile(sources, (RESOURCES + name).replace('/', '.'), included);
      Path folder = Files.createDirectories(classes.resolve(RESOURCES + name));
      // Generated classes are named by their content, so those of an earlier build would pile up.
      try (Stream<Path> earlier = Files.walk(folder)) {
        for (Path stale : earlier.filter(Files::isRegularFile).toList()) {
          Files.delete(stale);
        }
      }
      for (Map.Entry<String, byte[]> file : compiled.entrySet()) {
        Path target =
            (file.getKey().equals(RuleIndex.FILE_NAME) ? folder : classes).resolve(file.getKey());
        Files.createDirectories(target.getParent());
        Files.write(target, file.getValue());
      }
    }
  }

  /** Compiles the rules in one folder into the classes in another. The build runs this. */
  public static void main(String[] args) throws IOException {
    Path rules = Path.of(args[0]).toAbsolutePath();
    List<SourceFile> sources =
        RuleSource.under(rules, new SourceReader(DiskTree.whole(), rules)).stream()
            .map(RuleSource::file)
            .toList();
    Predicate<RuleCase> onRequest =
        each ->
            each.name().contains(": formula")
                || sources.get(each.source()).name().startsWith("policy/");
    EVERYDAY.compile(sources, onRequest.negate(), Path.of(args[1]));
    ON_REQUEST.compile(sources, onRequest, Path.of(args[1]));
  }

  /** Loads the rules, so that a caller can do that beside other work. */
  public static void warmUp() {
    // While this thread loads the rules' classes, another loads Drools' own.
    Thread engine = new Thread(RuleBase::warmUpEngine, "splitlint-engine");
    engine.setDaemon(true);
    engine.start();
    EVERYDAY.base.get().warmUp();
  }

  /** The rules that can fire on a job. */
  static List<RuleBase> basesFor(Job job, List<Options> options) {
    boolean requested = job.model() == Model.FORMULA;
    for (Options each : options) {
      requested |= ON_REQUEST.index.get().ids().contains(each.rule());
    }
    return requested
        ? List.of(EVERYDAY.base.get(), ON_REQUEST.base.get())
        : List.of(EVERYDAY.base.get());
  }

  /** Tells this build of splitlint from any other. */
  static String build() {
    return EVERYDAY.index.get().build();
  }

  static List<RuleCase> cases() {
    List<RuleCase> cases = new ArrayList<>(EVERYDAY.index.get().cases());
    cases.addAll(ON_REQUEST.index.get().cases());
    return cases;
  }

  /** The DRL rules, and those that the host reports on files that give it no facts. */
  static Map<String, RuleInfo> describe() {
    Map<String, RuleInfo> rules = new TreeMap<>();
    for (RuleCase each : cases()) {
      String drl = EVERYDAY.index.get().files().get(each.source());
      rules.putIfAbsent(
          RuleCase.idOf(each.name()), each.describe(true, () -> page(drl.replace(".drl", ".md"))));
    }
    host(
        rules, SYNTAX_ERROR, Severity.ERROR, "A file that holds Hadoop settings cannot be parsed.");
    host(
        rules,
        INVALID_JOB,
        Severity.ERROR,
        "One of splitlint's own fields is mistyped or has a wrong value.");
    host(rules, UNUSED_SUPPRESSION, Severity.WARNING, "A suppression comment covers no finding.");
    return rules;
  }

  private static void host(
      Map<String, RuleInfo> rules, String id, Severity severity, String summary) {
    rules.put(
        id,
        new RuleInfo(
            id, summary, severity, true, "", () -> page("files/" + id + "/" + id + ".md")));
  }

  private static String page(String path) {
    return new String(resource("pages/" + path), UTF_8);
  }

  private static byte[] resource(String name) {
    try (InputStream in = BuiltInRules.class.getResourceAsStream("/" + RESOURCES + name)) {
      return requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
