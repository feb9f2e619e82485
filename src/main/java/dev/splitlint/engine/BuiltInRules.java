package dev.splitlint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The rules that ship in the jar. */
public final class BuiltInRules {
  private static final String JAVA_PACKAGE = "splitlint.builtin";
  private static final String RESOURCES = "splitlint/builtin/";

  public static final String SYNTAX_ERROR = "syntax-error";
  public static final String INVALID_JOB = "invalid-job";
  public static final String UNUSED_SUPPRESSION = "unused-suppression";

  private BuiltInRules() {}

  /** Read on first use, apart from the rules themselves, which take far longer to load. */
  private static final class Index {
    static final RuleIndex VALUE = RuleIndex.fromBytes(resource(RuleIndex.FILE_NAME));
  }

  private static final class Base {
    static final RuleBase VALUE =
        new RuleBase(Index.VALUE, Index.VALUE.files(), BuiltInRules.class.getClassLoader(), true);
  }

  /** Compiles the rules in one folder into the classes in another. The build runs this. */
  public static void main(String[] args) throws IOException {
    Path rules = Path.of(args[0]).toAbsolutePath();
    SourceReader reader = new SourceReader(DiskTree.whole(), rules);
    List<SourceFile> sources =
        RuleSource.under(rules, reader).stream().map(RuleSource::file).toList();
    Map<String, byte[]> compiled = RuleCompiler.compile(sources, JAVA_PACKAGE);
    // Generated classes are named by their content, so those of an earlier build would pile up.
    try (Stream<Path> earlier = Files.walk(Files.createDirectories(Path.of(args[1], RESOURCES)))) {
      for (Path stale : earlier.filter(path -> path.toString().endsWith(".class")).toList()) {
        Files.delete(stale);
      }
    }
    for (Map.Entry<String, byte[]> file : compiled.entrySet()) {
      Path target =
          Path.of(args[1], file.getKey().endsWith(".class") ? "" : RESOURCES, file.getKey());
      Files.createDirectories(target.getParent());
      Files.write(target, file.getValue());
    }
  }

  /** Loads the rules, so that a caller can do that beside other work. */
  public static void warmUp() {
    base().warmUp();
  }

  static RuleBase base() {
    return Base.VALUE;
  }

  static RuleIndex index() {
    return Index.VALUE;
  }

  /** The DRL rules, and those that the host reports on files that give it no facts. */
  static Map<String, RuleInfo> describe() {
    Map<String, RuleInfo> rules = new TreeMap<>();
    for (RuleCase each : index().cases()) {
      String page = index().files().get(each.source()).replace(".drl", ".md");
      rules.putIfAbsent(RuleCase.idOf(each.name()), each.describe(true, new Page(page)));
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
        new RuleInfo(id, summary, severity, true, "", new Page("files/" + id + "/" + id + ".md")));
  }

  private record Page(String path) implements Supplier<String> {
    @Override
    public String get() {
      return new String(resource("pages/" + path), UTF_8);
    }
  }

  private static byte[] resource(String name) {
    try (InputStream in = BuiltInRules.class.getResourceAsStream("/" + RESOURCES + name)) {
      return requireNonNull(in, name).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
