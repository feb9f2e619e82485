package dev.splitlint;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.splitlint");

  /** The packages in the order of the table in docs/architecture.md. */
  private static List<String> documentedOrder() throws IOException {
    return Pattern.compile("(?m)^\\| `(\\w+)` \\|")
        .matcher(Files.readString(Path.of("docs/architecture.md")))
        .results()
        .map(row -> row.group(1))
        .toList();
  }

  @Test
  void everyPackageIsDocumented() throws IOException {
    assertThat(CLASSES.getPackage("dev.splitlint").getSubpackages())
        .extracting(each -> each.getRelativeName())
        .containsExactlyInAnyOrderElementsOf(documentedOrder());
  }

  @Test
  void packagesDependOnlyOnThoseListedAboveThem() throws IOException {
    List<String> order = documentedOrder().stream().map(name -> "dev.splitlint." + name).toList();
    for (int index = 0; index + 1 < order.size(); index++) {
      String[] later = order.subList(index + 1, order.size()).toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(order.get(index))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(later)
          .check(CLASSES);
    }
    slices().matching("dev.splitlint.(*)").should().beFreeOfCycles().check(CLASSES);
  }

  @ParameterizedTest
  @CsvSource({
    "org.drools.., engine",
    "org.kie.., engine",
    "org.yaml.., parse",
    "com.fasterxml.jackson.dataformat.., parse",
    "com.ctc.wstx.., parse",
    "picocli.., cli",
    "org.eclipse.lsp4j.., lsp",
    "java.net.http.., post",
    "org.apache.hadoop.., none"
  })
  void eachLibraryHasOneUser(String library, String user) {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.splitlint." + user)
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .check(CLASSES);
  }

  @Test
  void reportingAndPostingCannotLoadRules() {
    noClasses()
        .that()
        .resideInAnyPackage("..report", "..post")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..splitlint.engine", "..splitlint.lint")
        .check(CLASSES);
  }
}
