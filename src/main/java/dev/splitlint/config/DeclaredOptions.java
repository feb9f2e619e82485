package dev.splitlint.config;

import dev.splitlint.finding.RuleInfo;
import dev.splitlint.hadoop.Values;
import dev.splitlint.parse.Syntax;
import dev.splitlint.source.Quantities;
import dev.splitlint.source.SourceFile;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Tree;
import java.nio.file.Path;

/** A rule's {@code @options}, parsed. */
public record DeclaredOptions(Tree tree, Mapping defaults) {
  /** What an option takes, which is the shape of its default. */
  public enum Shape {
    LIST,
    MAPPING,
    NUMBER,
    TEXT;

    public static Shape of(Node byDefault) {
      if (byDefault instanceof Scalar value) {
        return isNumber(value.text()) ? NUMBER : TEXT;
      }
      return byDefault instanceof Mapping ? MAPPING : LIST;
    }
  }

  public static DeclaredOptions of(RuleInfo rule) {
    Tree tree =
        Syntax.parseOrFail(
            new SourceFile(
                Path.of("options.yaml"), "@options of " + rule.id(), "{" + rule.options() + "}"));
    return new DeclaredOptions(tree, (Mapping) tree.documents().get(0));
  }

  static boolean isNumber(String text) {
    return Quantities.size(text) != null || Values.fraction(text) != null;
  }
}
