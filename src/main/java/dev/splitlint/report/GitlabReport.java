package dev.splitlint.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import java.io.IOException;
import java.io.Writer;

/** GitLab's Code Quality report. */
final class GitlabReport {
  private final ReportOptions options;
  private final JsonGenerator json;

  GitlabReport(ReportOptions options, Writer out) throws IOException {
    this.options = options;
    this.json = JsonOutput.open(out);
  }

  void write(Results results) throws IOException {
    Fingerprints fingerprints = new Fingerprints();
    json.writeStartArray();
    for (Finding finding : results.findings()) {
      String path = options.pathOf(finding.file());
      json.writeStartObject();
      json.writeStringField("description", Phrases.messageWithFixes(finding));
      json.writeStringField("check_name", finding.rule());
      json.writeStringField("fingerprint", fingerprints.next(finding, path));
      json.writeStringField("severity", severity(finding.severity()));
      json.writeObjectFieldStart("location");
      json.writeStringField("path", path);
      json.writeObjectFieldStart("lines");
      json.writeNumberField("begin", finding.span().line());
      json.writeEndObject();
      json.writeEndObject();
      json.writeEndObject();
    }
    json.writeEndArray();
    json.close();
  }

  private static String severity(Severity severity) {
    return switch (severity) {
      case ERROR -> "critical";
      case WARNING -> "major";
      case INFO -> "info";
    };
  }
}
