package dev.splitlint.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.source.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CatalogDriftTest {
  private static final Path RESOURCE = Path.of("src/main/resources", CatalogFile.RESOURCE);

  @Test
  void resourceIsWhatHadoopsJarsGive() throws Exception {
    String derived = derivedText();
    if (Boolean.getBoolean("catalog.write")) {
      Files.writeString(RESOURCE, derived, ISO_8859_1);
    }
    assertThat(RESOURCE)
        .as("To regenerate: mvn clean test -Dtest=CatalogDriftTest -Dcatalog.write")
        .usingCharset(ISO_8859_1)
        .hasContent(derived);
  }

  /** Reading the jars takes seconds, so the result is kept until they or this package change. */
  private static String derivedText() throws Exception {
    Path kept = Path.of("target", "keys-" + inputsHash() + ".tsv");
    if (!Files.exists(kept)) {
      Files.writeString(kept, new CatalogSource().text(), ISO_8859_1);
    }
    return Files.readString(kept, ISO_8859_1);
  }

  private static String inputsHash() throws IOException {
    List<String> inputs = new ArrayList<>();
    for (HadoopRelease release : HadoopRelease.values()) {
      inputs.add(release.jars("*.jar").toString());
    }
    for (String scope : List.of("main", "test")) {
      try (Stream<Path> sources = Files.list(Path.of("src", scope, "java/dev/splitlint/hadoop"))) {
        for (Path source : sources.sorted().toList()) {
          inputs.add(Files.readString(source));
        }
      }
    }
    return Hashes.of(inputs);
  }
}
