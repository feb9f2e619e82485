package dev.splitlint.tree;

/** A value as text, with quotes and escapes undone. The offsets include the quotes. */
public record Scalar(String text, int start, int end, Style style) implements Node {
  /** How the text is written. */
  public enum Style {
    PLAIN,
    SINGLE_QUOTED,
    DOUBLE_QUOTED,
    BLOCK,
    XML,
    /** A tag such as {@code !Ref}, or a bare template: the value is made elsewhere. */
    OPAQUE
  }

  public boolean isNull() {
    return style == Style.PLAIN
        && (text.isEmpty() || text.equals("~") || text.equalsIgnoreCase("null"));
  }

  /** Whether some tool fills the value in later. */
  public boolean isTemplate() {
    return style == Style.OPAQUE || Templates.holdsPlaceholder(text) || text.contains("${");
  }
}
