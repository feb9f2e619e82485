package dev.splitlint.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.finding.CountChange;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Fix;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Review;
import dev.splitlint.source.Edit;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.Span;
import java.io.IOException;
import java.io.Writer;
import org.jspecify.annotations.Nullable;

/** Everything, for scripts. A review in this format is what {@code post} publishes. */
final class JsonReport {
  private final Fingerprints fingerprints = new Fingerprints();
  private final ReportOptions options;
  private final JsonGenerator json;

  JsonReport(ReportOptions options, Writer out) throws IOException {
    this.options = options;
    this.json = JsonOutput.open(out);
  }

  void write(Results results) throws IOException {
    json.writeStartObject();
    json.writeArrayFieldStart("findings");
    for (Finding finding : results.findings()) {
      finding(finding, results.review() != null);
    }
    json.writeEndArray();
    json.writeObjectFieldStart("summary");
    json.writeNumberField("files", results.files());
    json.writeNumberField("skipped", results.skipped().size());
    json.writeNumberField("jobs", results.jobs());
    json.writeEndObject();
    JsonOutput.writeStrings(json, "failures", results.failures());
    if (results.review() != null) {
      review(results.review());
    }
    json.writeEndObject();
    json.close();
  }

  private void finding(Finding finding, boolean forPosting) throws IOException {
    String path = options.pathOf(finding.file());
    json.writeStartObject();
    json.writeStringField("rule", finding.rule());
    json.writeStringField("severity", finding.severity().toString());
    json.writeStringField("file", finding.file().name());
    json.writeStringField("job", finding.job());
    place(finding.span());
    json.writeStringField("message", finding.message());
    json.writeArrayFieldStart("fixes");
    for (Fix fix : finding.fixes()) {
      fix(finding.file(), fix);
    }
    json.writeEndArray();
    json.writeStringField("fingerprint", fingerprints.next(finding, path));
    if (forPosting) {
      json.writeStringField("path", path);
      suggestion(Suggestion.of(finding));
    }
    json.writeEndObject();
  }

  private void fix(SourceFile file, Fix fix) throws IOException {
    json.writeStartObject();
    json.writeStringField("title", fix.title());
    json.writeBooleanField("safe", fix.safe());
    JsonOutput.writeCount(json, "maps_after", fix.mapsAfter());
    json.writeArrayFieldStart("edits");
    for (Edit edit : Redaction.shownEdits(file, fix)) {
      json.writeStartObject();
      place(file.span(edit.start(), edit.end()));
      json.writeStringField("text", edit.text());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }

  private void place(Span span) throws IOException {
    json.writeNumberField("line", span.line());
    json.writeNumberField("column", span.column());
    json.writeNumberField("end_line", span.endLine());
    json.writeNumberField("end_column", span.endColumn());
  }

  private void suggestion(@Nullable Suggestion suggestion) throws IOException {
    if (suggestion == null) {
      json.writeNullField("suggestion");
      return;
    }
    json.writeObjectFieldStart("suggestion");
    json.writeStringField("title", suggestion.title());
    json.writeBooleanField("safe", suggestion.safe());
    json.writeNumberField("line", suggestion.line());
    json.writeNumberField("end_line", suggestion.endLine());
    JsonOutput.writeStrings(json, "lines", suggestion.lines());
    json.writeEndObject();
  }

  private void review(Review review) throws IOException {
    json.writeObjectFieldStart("review");
    json.writeStringField("base", review.base());
    json.writeStringField("head", review.head());
    json.writeArrayFieldStart("counts");
    for (CountChange change : review.counts()) {
      json.writeStartObject();
      json.writeStringField("file", change.file());
      json.writeStringField("job", change.job());
      JsonOutput.writeCount(json, "maps_before", change.before());
      JsonOutput.writeCount(json, "maps_after", change.after());
      json.writeEndObject();
    }
    json.writeEndArray();
    JsonOutput.writeStrings(json, "notes", review.notes());
    json.writeEndObject();
  }
}
