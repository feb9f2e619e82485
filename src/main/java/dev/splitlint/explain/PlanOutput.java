package dev.splitlint.explain;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.job.Amendment;
import dev.splitlint.job.JobPlan;
import dev.splitlint.job.ResolvedJob;
import dev.splitlint.report.JsonOutput;
import dev.splitlint.report.Palette;
import dev.splitlint.report.Terminal;
import dev.splitlint.source.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a plan. */
public record PlanOutput(ResolvedJob job, JobPlan plan) {
  public void writeText(Palette palette, PrintWriter out) {
    Long now = job.prediction().count().maps();
    String change =
        (now == null ? "no count" : Words.number(now)) + " → " + Words.count(plan.maps(), "map");
    out.println(palette.bold(Terminal.plain(job.spec().name() + ": " + change)));
    out.println(Terminal.plain(plan.advice()));
    Assumptions.of(job)
        .forEach(assumption -> out.println(palette.dim(Terminal.plain("Assumed: " + assumption))));
  }

  public void writeJson(Writer out) throws IOException {
    try (JsonGenerator json = JsonOutput.open(out)) {
      json.writeStartObject();
      json.writeNumberField("maps", plan.maps());
      writeProperties(json, plan.amendments());
      json.writeBooleanField("reached", plan.limit() == JobPlan.Limit.NONE);
      json.writeStringField("advice", plan.advice());
      JsonOutput.writeStrings(json, "assumptions", Assumptions.of(job));
      JobPlan.Combined combined = plan.combined();
      if (combined != null) {
        json.writeObjectFieldStart("combine");
        json.writeNumberField("maps", combined.maps());
        writeProperties(json, List.of(combined.maxSplitSize()));
        json.writeEndObject();
      }
      json.writeEndObject();
    }
  }

  private static void writeProperties(JsonGenerator json, List<Amendment> amendments)
      throws IOException {
    Map<String, @Nullable String> properties = new LinkedHashMap<>();
    for (Amendment amendment : amendments) {
      properties.put(
          amendment.name() != null ? amendment.name() : requireNonNull(amendment.old()).name(),
          amendment.value());
    }
    json.writeObjectFieldStart("properties");
    for (Map.Entry<String, @Nullable String> property : properties.entrySet()) {
      json.writeStringField(property.getKey(), property.getValue());
    }
    json.writeEndObject();
  }
}
