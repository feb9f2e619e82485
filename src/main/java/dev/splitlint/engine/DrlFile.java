package dev.splitlint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.finding.Severity;
import dev.splitlint.model.Facts;
import dev.splitlint.model.Report;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Spelling;
import dev.splitlint.source.SplitlintException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.drools.drl.ast.descr.AnnotationDescr;
import org.drools.drl.ast.descr.GlobalDescr;
import org.drools.drl.ast.descr.ImportDescr;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.ast.descr.RuleDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsParserException;
import org.drools.io.ByteArrayResource;
import org.jspecify.annotations.Nullable;
import org.kie.api.io.Resource;
import org.kie.internal.builder.KnowledgeBuilderResult;

/** A parsed DRL file, with its metadata taken out and the facts and {@code report} declared. */
record DrlFile(SourceFile file, Resource resource, PackageDescr descr, List<RuleCase> cases) {
  private static final List<String> METADATA =
      List.of("summary", "severity", "options", "yields_to");

  static DrlFile parse(SourceFile file, int index, String javaPackage) {
    String text = file.text().substring(file.contentStart());
    Resource resource = new ByteArrayResource(text.getBytes(UTF_8), "UTF-8");
    resource.setSourcePath(file.fileName());
    DrlParser parser = new DrlParser();
    PackageDescr descr;
    try {
      descr = parser.parse(resource, new StringReader(text));
    } catch (DroolsParserException e) {
      throw new SplitlintException(file.name() + ":1: " + e.getMessage(), e);
    }
    if (parser.hasErrors()) {
      throw failure(file, parser.getErrors().get(0));
    }
    if (descr == null || descr.getRules().isEmpty()) {
      throw failure(file, 1, "there is no rule in this file.");
    }
    Slips.refuseIn(file, descr);
    declareVocabulary(descr, javaPackage);
    Map<String, RuleCase> firstCases = new HashMap<>();
    List<RuleCase> cases = new ArrayList<>();
    for (RuleDescr rule : descr.getRules()) {
      rule.setNamespace(javaPackage);
      if (rule.isRule()) {
        RuleCase parsed = caseOf(file, index, rule, firstCases.get(RuleCase.idOf(rule.getName())));
        firstCases.putIfAbsent(RuleCase.idOf(rule.getName()), parsed);
        cases.add(parsed);
      }
    }
    return new DrlFile(file, resource, descr, cases);
  }

  /** Drops the rules that are not included. */
  DrlFile keeping(Predicate<RuleCase> included) {
    cases.stream()
        .filter(included.negate())
        .forEach(
            dropped -> descr.getRules().removeIf(rule -> rule.getName().equals(dropped.name())));
    return new DrlFile(file, resource, descr, cases.stream().filter(included).toList());
  }

  private static void declareVocabulary(PackageDescr descr, String javaPackage) {
    descr.setNamespace(javaPackage);
    Stream.concat(Facts.TYPES.stream(), Facts.VOCABULARY.stream())
        .forEach(type -> descr.addImport(new ImportDescr(type.getCanonicalName())));
    descr.addGlobal(new GlobalDescr(RuleBase.REPORT_GLOBAL, Report.class.getName()));
  }

  private static RuleCase caseOf(
      SourceFile file, int index, RuleDescr rule, @Nullable RuleCase first) {
    int line = rule.getLine();
    if (!RuleBook.isValidId(RuleCase.idOf(rule.getName())) || rule.getName().contains("\t")) {
      throw failure(
          file,
          line,
          "a rule's name is its id, in lower case with hyphens, as in \"missing-owner\".");
    }
    Map<String, String> metadata = metadata(file, rule);
    String summary = first == null ? metadata.get("summary") : first.summary();
    String severityName =
        metadata.getOrDefault("severity", first == null ? null : first.severity().name());
    if (summary == null || summary.isEmpty() || severityName == null) {
      String missing =
          severityName == null ? "@severity(\"warning\")" : "@summary(\"What is wrong.\")";
      throw failure(
          file,
          line,
          "rule " + rule.getName() + " lacks metadata. Add " + missing + " under its name.");
    }
    Severity severity = Severity.named(severityName);
    if (severity == null) {
      throw failure(file, line, "@severity is error, warning or info, not " + severityName + ".");
    }
    String options = first == null ? metadata.getOrDefault("options", "") : first.options();
    List<String> yieldsTo =
        Pattern.compile("[\\w-]+")
            .matcher(metadata.getOrDefault("yields_to", ""))
            .results()
            .map(id -> id.group())
            .toList();
    return new RuleCase(rule.getName(), severity, summary, options, yieldsTo, index, line);
  }

  /** Takes splitlint's annotations off a rule, since Drools would try to compile them. */
  private static Map<String, String> metadata(SourceFile file, RuleDescr rule) {
    Map<String, String> metadata = new HashMap<>();
    for (AnnotationDescr annotation : List.copyOf(rule.getAnnotations())) {
      String name = annotation.getName();
      if (!METADATA.contains(name)) {
        int written = file.text().indexOf("@" + name, file.lineStart(rule.getLine()));
        throw failure(
            file,
            file.line(written),
            "unknown metadata @" + name + ". " + Spelling.hint(name, METADATA));
      }
      String value =
          String.valueOf(requireNonNullElse(annotation.getValue(), ""))
              .strip()
              .replaceAll("\\s+", " ");
      boolean quoted = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
      metadata.put(
          name, quoted ? value.substring(1, value.length() - 1).replace("\\\"", "\"") : value);
    }
    rule.getAnnotations().clear();
    return metadata;
  }

  static SplitlintException failure(SourceFile file, KnowledgeBuilderResult error) {
    int[] lines = error.getLines();
    return failure(file, lines == null || lines.length == 0 ? 1 : lines[0], error.getMessage());
  }

  static SplitlintException failure(SourceFile file, int line, String message) {
    return new SplitlintException(
        file.name() + ":" + Math.max(1, line) + ": " + message.strip().replaceAll("\\s+", " "));
  }
}
