package dev.splitlint.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.source.SourceFile;
import java.io.IOException;
import java.io.Writer;

/** reviewdog's diagnostic format. */
final class RdjsonReport {
  private final ReportOptions options;
  private final JsonGenerator json;

  RdjsonReport(ReportOptions options, Writer out) throws IOException {
    this.options = options;
    this.json = JsonOutput.open(out);
  }

  void write(Results results) throws IOException {
    json.writeStartObject();
    JsonOutput.writeWrapped(json, "source", "name", "splitlint");
    json.writeArrayFieldStart("diagnostics");
    for (Finding finding : results.findings()) {
      diagnostic(finding);
    }
    json.writeEndArray();
    json.writeEndObject();
    json.close();
  }

  private void diagnostic(Finding finding) throws IOException {
    Suggestion suggestion = Suggestion.of(finding);
    json.writeStartObject();
    // reviewdog pastes the message into a comment as it is, so it is Markdown.
    json.writeStringField("message", Remark.of(finding, "").advice(suggestion));
    json.writeObjectFieldStart("location");
    json.writeStringField("path", options.pathOf(finding.file()));
    json.writeObjectFieldStart("range");
    position("start", finding.file(), finding.span().start());
    position("end", finding.file(), finding.span().end());
    json.writeEndObject();
    json.writeEndObject();
    json.writeStringField("severity", finding.severity().name());
    JsonOutput.writeWrapped(json, "code", "value", finding.rule());
    if (suggestion != null) {
      suggestion(suggestion);
    }
    json.writeEndObject();
  }

  /** Columns count UTF-8 bytes. */
  private void position(String name, SourceFile file, int offset) throws IOException {
    String before = file.text().substring(offset - file.utf16Column(offset) + 1, offset);
    json.writeObjectFieldStart(name);
    json.writeNumberField("line", file.line(offset));
    json.writeNumberField("column", before.getBytes(UTF_8).length + 1);
    json.writeEndObject();
  }

  /** A range without columns means whole lines, the one form that is right on GitLab too. */
  private void suggestion(Suggestion suggestion) throws IOException {
    json.writeArrayFieldStart("suggestions");
    json.writeStartObject();
    json.writeObjectFieldStart("range");
    wholeLine("start", suggestion.line());
    wholeLine("end", suggestion.endLine());
    json.writeEndObject();
    json.writeStringField("text", String.join("\n", suggestion.lines()));
    json.writeEndObject();
    json.writeEndArray();
  }

  private void wholeLine(String name, int line) throws IOException {
    json.writeObjectFieldStart(name);
    json.writeNumberField("line", line);
    json.writeEndObject();
  }
}
