package dev.splitlint.hadoop;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URLClassLoader;
import java.util.EnumMap;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.lifecycle.BeforeContainer;
import org.apache.hadoop.conf.Configuration;

/** Compares the parsers with those of each release's own {@code Configuration}. */
class ValuesTest {
  private static final String KEY = "key";
  private static final Map<HadoopRelease, ClassLoader> LOADERS = new EnumMap<>(HadoopRelease.class);

  @BeforeContainer
  static void openReleases() throws IOException {
    LOADERS.put(HadoopRelease.V1, HadoopRelease.V1.isolatedLoader());
    LOADERS.put(HadoopRelease.V2, HadoopRelease.V2.isolatedLoader());
  }

  @AfterContainer
  static void closeReleases() throws IOException {
    for (ClassLoader loader : LOADERS.values()) {
      ((URLClassLoader) loader).close();
    }
  }

  @Provide
  Arbitrary<String> numbers() {
    Arbitrary<String> digits =
        Arbitraries.oneOf(
            Arbitraries.longs().map(Object::toString),
            Arbitraries.integers().between(0, 9000).map(Object::toString),
            Arbitraries.of(
                "",
                "010",
                "ff",
                "1.5",
                "1e9",
                "1,000",
                "1_0",
                "NaN",
                "٣",
                "2147483647",
                "2147483648",
                "80000000",
                "9223372036854775808"));
    return padded(
        Combinators.combine(
                mostlyEmpty("-", "+", "0x", "0X", "-0x", "0x-"),
                digits,
                mostlyEmpty("k", "M", "g", "T", "p", "e", "mb", "f", "d", "L", "%", " m", "\u212a"))
            .as((start, middle, end) -> start + middle + end));
  }

  @Provide
  Arbitrary<String> flags() {
    return padded(Arbitraries.of("true", "false", "TRUE", "False", "yes", "1", "", "falſe"));
  }

  @Property(seed = "1", tries = 3000)
  void parsesWholeNumbers(@ForAll("numbers") String text, @ForAll HadoopRelease release)
      throws Exception {
    HadoopVersion version = release.version();
    Object anInt = read(release, text, "getInt", int.class, 0, 1);
    assertThat(Values.wholeNumber(text, ValueType.INT, version))
        .isEqualTo(anInt == null ? null : Long.valueOf((Integer) anInt));
    assertThat(Values.wholeNumber(text, ValueType.LONG, version))
        .isEqualTo(read(release, text, "getLong", long.class, 0L, 1L));
    String sizeGetter = release == HadoopRelease.V1 ? "getLong" : "getLongBytes";
    assertThat(Values.wholeNumber(text, ValueType.BYTES, version))
        .isEqualTo(read(release, text, sizeGetter, long.class, 0L, 1L));
  }

  @Property(seed = "2")
  void parsesFractions(@ForAll("numbers") String text, @ForAll HadoopRelease release)
      throws Exception {
    Double fraction = Values.fraction(text);
    assertThat(fraction == null ? null : (Object) fraction.floatValue())
        .isEqualTo(read(release, text, "getFloat", float.class, 0f, 1f));
  }

  @Property(seed = "3")
  void parsesFlags(@ForAll("flags") String text, @ForAll HadoopRelease release) throws Exception {
    assertThat(Values.flag(text, release.version()))
        .isEqualTo(read(release, text, "getBoolean", boolean.class, false, true));
  }

  /**
   * What Hadoop makes of a text; null if it throws, or gives back whichever default it is given.
   */
  private static Object read(
      HadoopRelease release,
      String text,
      String getter,
      Class<?> type,
      Object oneDefault,
      Object another)
      throws ReflectiveOperationException {
    Class<?> real =
        LOADERS
            .getOrDefault(release, Configuration.class.getClassLoader())
            .loadClass(Configuration.class.getName());
    Object configuration = real.getConstructor(boolean.class).newInstance(false);
    real.getMethod("set", String.class, String.class).invoke(configuration, KEY, text);
    try {
      Object value =
          real.getMethod(getter, String.class, type).invoke(configuration, KEY, oneDefault);
      return value.equals(
              real.getMethod(getter, String.class, type).invoke(configuration, KEY, another))
          ? value
          : null;
    } catch (InvocationTargetException e) {
      assertThat(e.getCause())
          .isInstanceOfAny(IllegalArgumentException.class, IndexOutOfBoundsException.class);
      return null;
    }
  }

  private static Arbitrary<String> padded(Arbitrary<String> texts) {
    Arbitrary<String> space = mostlyEmpty(" ", "\t", "\n", "\u00a0");
    return Combinators.combine(space, texts, space)
        .as((before, text, after) -> before + text + after);
  }

  private static Arbitrary<String> mostlyEmpty(String... others) {
    return Arbitraries.of(others).injectNull(0.7).map(text -> requireNonNullElse(text, ""));
  }
}
