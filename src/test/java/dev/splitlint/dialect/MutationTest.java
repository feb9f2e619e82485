package dev.splitlint.dialect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.parse.Syntax;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

/** Damaged fixtures go through every reader, the rules and the fixer. */
class MutationTest {
  private static final List<String> INSERTS =
      List.of(
          " ",
          "\n",
          "\r\n",
          "\t",
          ":",
          ",",
          "-",
          "- ",
          "? ",
          "#",
          " # note\n",
          "\"",
          "'",
          "\\",
          "{",
          "}",
          "[",
          "]",
          "<",
          ">",
          "|",
          "&a ",
          "*a",
          "!t ",
          "<<: ",
          "${",
          "=",
          "0",
          "k",
          "é",
          "😀",
          "<!-- note -->",
          "&amp;",
          "\n---\n");

  record Sample(String name, String text) {}

  @Provide
  Arbitrary<Sample> damaged() {
    return Combinators.combine(
            Arbitraries.of(Samples.names()),
            Arbitraries.integers().between(1, 3),
            Arbitraries.longs())
        .as(
            (name, times, seed) -> {
              Random random = new Random(seed);
              String text = Samples.fixture(name).text();
              for (int done = 0; done < times; done++) {
                text = mutate(text, random);
              }
              return new Sample(name, text);
            });
  }

  private static String mutate(String text, Random random) {
    int at = random.nextInt(text.length() + 1);
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    int line = random.nextInt(lines.size());
    switch (random.nextInt(8)) {
      case 0 -> lines.remove(line);
      case 1 -> Collections.swap(lines, line, random.nextInt(lines.size()));
      case 2 -> lines.add(line, lines.get(line));
      case 3 -> lines.set(line, lines.get(line) + " # note, too");
      case 4 -> {
        return text.substring(0, at);
      }
      case 5 -> {
        return text.substring(0, at)
            + text.substring(Math.min(text.length(), at + 1 + random.nextInt(6)));
      }
      default -> {
        return text.substring(0, at)
            + INSERTS.get(random.nextInt(INSERTS.size()))
            + text.substring(at);
      }
    }
    return String.join("\n", lines);
  }

  @Property(seed = "20", tries = 1500, shrinking = ShrinkingMode.OFF)
  void nothingEscapesAndNoFileIsDamaged(@ForAll("damaged") Sample sample, @ForAll boolean unsafe) {
    String name = sample.name();
    String fixed = Samples.fixed(name, sample.text(), unsafe);

    if (Syntax.parses(Samples.file(name, sample.text()))) {
      assertThat(Samples.comments(name, fixed))
          .as(fixed)
          .containsExactlyInAnyOrderElementsOf(Samples.comments(name, sample.text()));
      assertThat(Samples.fixed(name, fixed, unsafe)).isEqualTo(fixed);
    } else {
      assertThat(fixed).isEqualTo(sample.text());
    }
  }
}
