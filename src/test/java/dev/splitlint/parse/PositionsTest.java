package dev.splitlint.parse;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Tree;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionsTest {
  private static Tree parse(String name, String text) {
    return Syntax.parseOrFail(new SourceFile(Path.of("/", name), name, text));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      a.yaml | a: 😀😀~r:~  k: | 'it''s'           | ` # 😀`    | it's
      a.yaml | r: {a: 😀, k:   | "a\\tb"           | }          | a\tb
      a.yaml | r:~  k: &x !!str | 12               | ~          | 12
      a.json | {~\t"😀": 1,~\t"r": {"k": | "\\u00e9\\"" | }}     | é"
      a.json | {"r": {"k":     | 1.50              | ~}}        | 1.50
      a.xml  | <r>~<!-- 😀 -->~<k> | a&amp;&#233;  | </k></r>   | a&é
      a.xml  | <r>~<k>         | <![CDATA[<😀>]]>  | </k>~</r>  | <😀>
      """)
  void aValueHasItsExactOffsets(
      String name, String before, String written, String after, String value) {
    for (String mark : List.of("", "\uFEFF")) {
      for (String lineEnd : List.of("\n", "\r\n", "\r")) {
        String head = mark + before.replace("~", lineEnd) + (name.endsWith(".xml") ? "" : " ");
        Node found =
            requireNonNull(
                parse(name, head + written + after.replace("~", lineEnd))
                    .documents()
                    .get(0)
                    .at("r", "k"));

        assertThat(found.start()).isEqualTo(head.length());
        assertThat(found.end()).isEqualTo(head.length() + written.length());
        assertThat(found.textAt()).isEqualTo(value);
      }
    }
  }

  @Test
  void offsetsHoldAcrossTheParsersBuffers() {
    String filler = "é😀x".repeat(9000);
    Map<String, String> files =
        Map.of(
            "a.yaml", "a: " + filler + "\r\nr: {k: 42}",
            "a.json", "{\"a\": \"" + filler + "\",\r\n\"r\": {\"k\": 42}}",
            "a.xml", "<r>" + "<a>é😀</a>\r\n".repeat(9000) + "<k>42</k></r>");

    files.forEach(
        (name, text) ->
            assertThat(requireNonNull(parse(name, text).documents().get(0).at("r", "k")).start())
                .isEqualTo(text.indexOf("42")));
  }

  @Test
  void ownKeysBeatMergedOnesAndEarlierMergesBeatLaterOnes() {
    Node root =
        parse("a.yaml", "a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {x: 3, <<: [*a, *b]}")
            .documents()
            .get(0);

    assertThat(Stream.of("x", "y", "z").map(key -> root.textAt("c", key)))
        .containsExactly("3", "1", "2");
  }

  @Test
  void anEntityIsNeverExpanded() {
    Node root =
        parse("a.xml", "<!DOCTYPE r [<!ENTITY e \"4\">]><r><k>&e;</k></r>").documents().get(0);

    assertThat(root.at("r", "k"))
        .isInstanceOfSatisfying(Scalar.class, value -> assertThat(value.isTemplate()).isTrue());
  }

  @Test
  void aSyntaxErrorNamesItsLine() {
    assertThatThrownBy(() -> parse("a.yaml", "a: 1\n---\nb: *a"))
        .hasMessageStartingWith("a.yaml:3: The alias *a");
    assertThatThrownBy(() -> parse("a.json", "{\n\"a\" 1}"))
        .hasMessageStartingWith("a.json:2: This is not valid JSON");
    assertThatThrownBy(() -> parse("a.xml", "<a>\n\n</b>"))
        .hasMessageStartingWith("a.xml:3: This is not valid XML");
  }
}
