package dev.splitlint.post;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.dialect.Dialects;
import dev.splitlint.report.Samples;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** GitHub's OpenAPI description, which {@code .ci/fetch-github-openapi} downloads. */
final class GithubDescription {
  static final String PROPERTY = "github.openapi";

  private final JsonNode root;

  GithubDescription() throws IOException {
    root = new ObjectMapper().readTree(Path.of(System.getProperty(PROPERTY)).toFile());
  }

  List<String> faults(LoggedRequest request) {
    String url = request.getUrl().replaceFirst("\\?.*", "");
    return faults(
        request.getMethod().getName(),
        url,
        request.getQueryParams().keySet(),
        request.getBodyAsString());
  }

  List<String> faults(String method, String path, Set<String> query, String body) {
    JsonNode operation = operation(method, path);
    if (operation == null) {
      return List.of("no such operation");
    }
    Set<String> unknown = new HashSet<>(query);
    for (JsonNode parameter : operation.path("parameters")) {
      JsonNode resolved =
          parameter.has("$ref") ? root.at(parameter.get("$ref").asText().substring(1)) : parameter;
      unknown.remove(resolved.get("name").asText());
    }
    List<String> faults = new ArrayList<>(unknown);
    JsonNode schema = operation.at("/requestBody/content/application~1json/schema");
    if (schema.isMissingNode() != body.isEmpty()) {
      faults.add("a body is missing or out of place");
    } else if (!body.isEmpty()) {
      // The description allows any extra field, which would let a misspelt one pass.
      schema.findParents("properties").forEach(GithubDescription::forbidExtraFields);
      SchemaRegistry.withDialect(Dialects.getOpenApi30())
          .getSchema(schema)
          .validate(Samples.json(body))
          .forEach(error -> faults.add(error.toString()));
    }
    return faults;
  }

  private static void forbidExtraFields(JsonNode schema) {
    ((ObjectNode) schema).put("additionalProperties", false);
    schema
        .get("properties")
        .findParents("properties")
        .forEach(GithubDescription::forbidExtraFields);
  }

  private JsonNode operation(String method, String path) {
    for (Map.Entry<String, JsonNode> entry : root.get("paths").properties()) {
      String shape =
          entry
              .getKey()
              .replaceAll("\\{\\w+_(id|number)}", "\\\\d+")
              .replaceAll("\\{[^}]+}", "[^/]+");
      if (path.matches(shape)) {
        return entry.getValue().get(method.toLowerCase(Locale.ROOT));
      }
    }
    return null;
  }
}
