package dev.splitlint.hadoop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VariablesTest {
  @Provide
  Arbitrary<String> values() {
    return Arbitraries.of(
            "${a}", "${b}", "${c}", "${a}", "${b}", "${none}", "${", "}", "$", "{", " ", "a", "b",
            "1")
        .list()
        .ofMaxSize(4)
        .map(parts -> String.join("", parts));
  }

  @Property(seed = "1", tries = 3000)
  void expandsAsHadoopDoes(
      @ForAll("values") String value,
      @ForAll("values") String a,
      @ForAll("values") String b,
      @ForAll("values") String c) {
    assertAgreement(value, Map.of("a", a, "b", b, "c", c));
  }

  @ParameterizedTest
  @ValueSource(ints = {19, 20})
  void givesUpWhereHadoopDoes(int references) {
    assertAgreement("${a}".repeat(references), Map.of("a", "1"));
  }

  private static void assertAgreement(String value, Map<String, String> others) {
    Configuration real = new Configuration(false);
    others.forEach(real::set);
    real.set("key", value);
    Variables.Expansion expansion = Variables.expand(value, others::get);
    if (expansion.endless()) {
      assertThatThrownBy(() -> real.get("key")).isInstanceOf(IllegalStateException.class);
    } else if (expansion.text() == null) {
      assertThat(real.get("key")).contains("${");
    } else {
      assertThat(real.get("key")).isEqualTo(expansion.text());
    }
  }
}
