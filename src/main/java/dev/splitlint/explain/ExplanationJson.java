package dev.splitlint.explain;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.report.JsonOutput;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes explanations for programs. */
public final class ExplanationJson {
  private ExplanationJson() {}

  public static void write(List<Explanation> jobs, Writer out) throws IOException {
    try (JsonGenerator json = JsonOutput.open(out)) {
      json.writeStartObject();
      json.writeArrayFieldStart("jobs");
      for (Explanation job : jobs) {
        write(job, json);
      }
      json.writeEndArray();
      json.writeEndObject();
    }
  }

  private static void write(Explanation job, JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("file", job.file());
    json.writeStringField("name", job.name());
    JsonOutput.writeCount(json, "maps", job.maps());
    json.writeBooleanField("exact", job.exact());
    JsonOutput.writeStrings(json, "assumptions", job.assumptions());
    if (job.formula() == null) {
      json.writeNullField("formula");
    } else {
      json.writeObjectFieldStart("formula");
      for (Map.Entry<String, @Nullable Long> value : job.formulaValues().entrySet()) {
        JsonOutput.writeCount(json, value.getKey(), value.getValue());
      }
      json.writeEndObject();
    }
    JsonOutput.writeCount(json, "hadoop_maps", job.hadoop().maps());
    json.writeBooleanField("throws", job.hadoop().crashes());
    JsonOutput.writeStrings(json, "steps", job.steps());
    json.writeArrayFieldStart("values");
    for (Explanation.Source source : job.sources()) {
      json.writeStartObject();
      json.writeStringField("name", source.what());
      json.writeStringField("value", source.value());
      json.writeStringField("from", source.from());
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeEndObject();
  }
}
