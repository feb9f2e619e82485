package dev.splitlint.report;

import static dev.splitlint.report.Samples.AWKWARD;
import static dev.splitlint.report.Samples.JOB;
import static dev.splitlint.report.Samples.awkward;
import static dev.splitlint.report.Samples.file;
import static dev.splitlint.report.Samples.finding;
import static dev.splitlint.report.Samples.json;
import static dev.splitlint.report.Samples.results;
import static dev.splitlint.report.Samples.uselessGoal;
import static dev.splitlint.report.Samples.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Results;
import dev.splitlint.finding.Severity;
import dev.splitlint.source.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class CiFormatsTest {
  @Test
  void sarifIsValid() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(in);
      for (Results results : List.of(results(), results(uselessGoal()), awkward())) {
        assertThat(schema.validate(json(Format.SARIF, results))).isEmpty();
      }
      assertThat(schema.validate(json(Format.JSON, results()))).isNotEmpty();
    }
  }

  @Test
  void sarifDescribesRulesAndFixes() {
    JsonNode run = json(Format.SARIF, results(uselessGoal())).at("/runs/0");
    assertThat(run.at("/tool/driver/rules/0/help/markdown").asText()).isEqualTo("# Page");
    assertThat(run.at("/results/0/fixes")).hasSize(1);
    assertThat(run.at("/results/0/fixes/0/description/text").asText())
        .endsWith("(20 maps, unsafe)");
    assertThat(run.findValue("insertedContent").get("text").asText())
        .isEqualTo("mapred.min.split.size: 536870912");
  }

  @Test
  void sarifEscapesPathsPlaceholdersAndLinks() {
    JsonNode run = json(Format.SARIF, awkward()).at("/runs/0");
    assertThat(run.at("/results/1").findValue("uri").asText())
        .isEqualTo("%3A%3Aa%2Cb%20%60c%60%20%40d%0A.yaml");
    assertThat(run.at("/results/0/message/text").asText()).contains("{{0}}", "\\[l\\](//h)");
    assertThat(run.at("/invocations/0/executionSuccessful").asBoolean(true)).isFalse();
  }

  @Test
  void githubWritesOneEscapedCommandPerFinding() {
    SourceFile file = file("a,b:c.yaml", JOB);
    Finding block = finding(Severity.INFO, file.span(file.lineStart(3), JOB.length()), "100%0A");
    assertThat(write(Format.GITHUB, results(uselessGoal(), block)).lines())
        .containsExactly(
            "::warning file=jobs/a.yaml,line=4,endLine=4,col=3,endColumn=23,title=goal-below-default"
                + "::mapred.map.tasks: 20 has no effect"
                + "%0AFix: Set mapred.min.split.size: 536870912 (20 maps, unsafe)"
                + "%0AOr: Merge the files (by hand)",
            "::notice file=jobs/a%2Cb%3Ac.yaml,line=3,endLine=5,title=some-rule::100%250A");
  }

  @Test
  void gitlabHasTheFieldsOfACodeQualityReport() {
    JsonNode entry = json(Format.GITLAB, results(uselessGoal())).get(0);
    assertThat(entry.get("check_name").asText()).isEqualTo("goal-below-default");
    assertThat(entry.get("severity").asText()).isEqualTo("major");
    assertThat(entry.get("description").asText()).contains("has no effect", "Fix: Set");
    assertThat(entry.get("location"))
        .isEqualTo(json("{\"path\":\"jobs/a.yaml\",\"lines\":{\"begin\":4}}"));
    assertThat(write(Format.GITLAB, results())).isEqualTo("[]\n");
  }

  @Test
  void rdjsonSuggestsWholeLinesAndSaysWhenThatIsUnsafe() {
    JsonNode diagnostic = json(Format.RDJSON, results(uselessGoal())).at("/diagnostics/0");
    assertThat(diagnostic.get("severity").asText()).isEqualTo("WARNING");
    assertThat(diagnostic.get("message").asText()).contains("**unsafe**");
    assertThat(diagnostic.get("suggestions"))
        .isEqualTo(
            json(
                """
                [{"range": {"start": {"line": 4}, "end": {"line": 4}},
                  "text": "  mapred.min.split.size: 536870912"}]
                """));
    json(Format.RDJSON, awkward())
        .findValuesAsText("message")
        .forEach(message -> new RenderedMarkdown(message).assertInert());
  }

  @Test
  void junitIsWellFormedAndCountsItsCases() throws Exception {
    Element suite = suite(awkward());
    assertThat(Stream.of("tests", "failures", "errors").map(suite::getAttribute))
        .containsExactly("5", "4", "1");
    assertThat(suite.getElementsByTagName("testcase").getLength()).isEqualTo(5);
    Element failure = (Element) suite.getElementsByTagName("failure").item(0);
    assertThat(failure.getAttribute("message")).isEqualTo(Terminal.plain(AWKWARD));
  }

  @Test
  void junitPassesWhenCleanOrOnlyInfo() throws Exception {
    Finding info = finding(Severity.INFO, file("a.yaml", JOB).span(0, 4), "m");
    for (Results results : List.of(results(), results(info))) {
      assertThat(suite(results).getElementsByTagName("testcase").getLength()).isOne();
      assertThat(suite(results).getElementsByTagName("failure").getLength()).isZero();
    }
  }

  private static Element suite(Results results) throws Exception {
    InputSource xml = new InputSource(new StringReader(write(Format.JUNIT, results)));
    return (Element)
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(xml)
            .getElementsByTagName("testsuite")
            .item(0);
  }
}
