package dev.splitlint.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuantitiesTest {
  @ParameterizedTest
  @CsvSource({
    "1048576, 1048576",
    "64M, 67108864",
    "64 mb, 67108864",
    "1.5 GIB, 1610612736",
    "1_024 bytes, 1024",
    "2Ki, 2048",
    "7 EiB, 8070450532247928832"
  })
  void sizesArePowersOf1024(String text, long bytes) {
    assertThat(Quantities.size(text)).isEqualTo(bytes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-1", "1,5 GB", "1.5", "1e3", "8 EiB", "MB", "1.2.3 K", "1 MBit"})
  void anythingElseIsNoSize(String text) {
    assertThat(Quantities.size(text)).isNull();
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "1_000, 1000", "1.000,", "_1,", "9223372036854775808,"})
  void countsAreWhole(String text, @Nullable Long count) {
    assertThat(Quantities.count(text)).isEqualTo(count);
  }
}
