package dev.splitlint.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.RuleInfo;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** SARIF 2.1.0, with what GitHub's code scanning requires of it. */
final class SarifReport {
  private static final String SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";

  private final Fingerprints fingerprints = new Fingerprints();
  private final ReportOptions options;
  private final JsonGenerator json;

  SarifReport(ReportOptions options, Writer out) throws IOException {
    this.options = options;
    this.json = JsonOutput.open(out);
  }

  void write(Results results) throws IOException {
    json.writeStartObject();
    json.writeStringField("$schema", SCHEMA);
    json.writeStringField("version", "2.1.0");
    json.writeArrayFieldStart("runs");
    json.writeStartObject();
    tool(results);
    invocation(results.failures());
    json.writeStringField("columnKind", "utf16CodeUnits");
    json.writeArrayFieldStart("results");
    for (Finding finding : results.findings()) {
      result(finding);
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
    json.close();
  }

  private void tool(Results results) throws IOException {
    json.writeObjectFieldStart("tool");
    json.writeObjectFieldStart("driver");
    json.writeStringField("name", "splitlint");
    json.writeStringField("version", options.version());
    json.writeArrayFieldStart("rules");
    Set<String> described = new HashSet<>();
    for (Finding finding : results.findings()) {
      if (described.add(finding.rule())) {
        rule(finding, results.rules().get(finding.rule()));
      }
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndObject();
  }

  /** GitHub refuses an empty description, so the id stands in for one that is missing. */
  private void rule(Finding finding, @Nullable RuleInfo rule) throws IOException {
    String summary = rule == null || rule.summary().isBlank() ? finding.rule() : rule.summary();
    String page = rule == null ? "" : rule.page().get();
    json.writeStartObject();
    json.writeStringField("id", finding.rule());
    JsonOutput.writeWrapped(json, "shortDescription", "text", summary);
    JsonOutput.writeWrapped(json, "fullDescription", "text", summary);
    json.writeObjectFieldStart("help");
    json.writeStringField("text", summary);
    if (!page.isBlank()) {
      json.writeStringField("markdown", page);
    }
    json.writeEndObject();
    Severity severity = rule == null ? finding.severity() : rule.severity();
    JsonOutput.writeWrapped(json, "defaultConfiguration", "level", level(severity));
    json.writeEndObject();
  }

  private void invocation(List<String> failures) throws IOException {
    json.writeArrayFieldStart("invocations");
    json.writeStartObject();
    json.writeBooleanField("executionSuccessful", failures.isEmpty());
    json.writeArrayFieldStart("toolExecutionNotifications");
    for (String failure : failures) {
      json.writeStartObject();
      json.writeStringField("level", "error");
      message("message", Terminal.plain(failure));
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
  }

  private void result(Finding finding) throws IOException {
    String path = options.pathOf(finding.file());
    String uri = uri(path);
    json.writeStartObject();
    json.writeStringField("ruleId", finding.rule());
    json.writeStringField("level", level(finding.severity()));
    message("message", Phrases.messageWithFixes(finding));
    json.writeArrayFieldStart("locations");
    json.writeStartObject();
    json.writeObjectFieldStart("physicalLocation");
    JsonOutput.writeWrapped(json, "artifactLocation", "uri", uri);
    region("region", finding.span());
    json.writeEndObject();
    json.writeEndObject();
    json.writeEndArray();
    JsonOutput.writeWrapped(
        json, "partialFingerprints", "splitlint/v1", fingerprints.next(finding, path));
    json.writeArrayFieldStart("fixes");
    for (Fix fix : finding.fixes()) {
      if (!Redaction.shownEdits(finding.file(), fix).isEmpty()) {
        fix(finding.file(), uri, fix);
      }
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void fix(SourceFile file, String uri, Fix fix) throws IOException {
    json.writeStartObject();
    message("description", Phrases.fix(fix));
    json.writeArrayFieldStart("artifactChanges");
    json.writeStartObject();
    JsonOutput.writeWrapped(json, "artifactLocation", "uri", uri);
    json.writeArrayFieldStart("replacements");
    for (Edit edit : fix.edits()) {
      json.writeStartObject();
      region("deletedRegion", file.span(edit.start(), edit.end()));
      JsonOutput.writeWrapped(json, "insertedContent", "text", edit.text());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
    json.writeEndArray();
    json.writeEndObject();
  }

  private void region(String name, Span span) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("startLine", span.line());
    json.writeNumberField("startColumn", span.file().utf16Column(span.start()));
    json.writeNumberField("endLine", span.endLine());
    json.writeNumberField("endColumn", span.file().utf16Column(span.end()));
    json.writeEndObject();
  }

  /** Even plain SARIF text has placeholders in braces and links in brackets (3.11.5, 3.11.6). */
  private void message(String name, String text) throws IOException {
    String literal = text.replace("{", "{{").replace("}", "}}");
    if (literal.contains("](")) {
      literal = literal.replace("\\", "\\\\").replace("[", "\\[").replace("]", "\\]");
    }
    JsonOutput.writeWrapped(json, name, "text", literal);
  }

  private static String uri(String path) {
    return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  private static String level(Severity severity) {
    return severity == Severity.INFO ? "note" : severity.toString();
  }
}
