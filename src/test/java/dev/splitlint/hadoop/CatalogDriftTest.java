package dev.splitlint.hadoop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class CatalogDriftTest {
  private static final Path RESOURCE = Path.of("src/main/resources", CatalogFile.RESOURCE);

  @Test
  void resourceIsWhatHadoopsJarsGive() throws Exception {
    String derived = new CatalogSource().text();
    if (Boolean.getBoolean("catalog.write")) {
      Files.writeString(RESOURCE, derived, ISO_8859_1);
    }
    assertThat(RESOURCE)
        .as("To regenerate: mvn test -Dtest=CatalogDriftTest -Dcatalog.write")
        .usingCharset(ISO_8859_1)
        .hasContent(derived);
  }
}
