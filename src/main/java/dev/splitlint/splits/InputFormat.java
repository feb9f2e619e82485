package dev.splitlint.splits;

import java.util.List;

/** The input formats whose way of cutting is known. */
public enum InputFormat {
  TEXT("text"),
  SEQUENCE("sequence"),
  COMBINE_TEXT("combine-text"),
  /** Cuts by lines, so sizes cannot predict it. */
  NLINE("nline"),
  UNKNOWN("unknown");

  private static final List<String> STOCK_PACKAGES =
      List.of(
          "",
          "org.apache.hadoop.mapred.",
          "org.apache.hadoop.mapred.lib.",
          "org.apache.hadoop.mapreduce.lib.input.");

  private final String label;

  InputFormat(String label) {
    this.label = label;
  }

  /** The format for one of splitlint's names or a class name. */
  public static InputFormat named(String name) {
    for (InputFormat format : values()) {
      if (format.label.equalsIgnoreCase(name)) {
        return format;
      }
    }
    int simpleName = name.lastIndexOf('.') + 1;
    if (!STOCK_PACKAGES.contains(name.substring(0, simpleName))) {
      return UNKNOWN;
    }
    return switch (name.substring(simpleName)) {
      case "TextInputFormat", "KeyValueTextInputFormat" -> TEXT;
      case "SequenceFileInputFormat",
          "SequenceFileAsTextInputFormat",
          "SequenceFileAsBinaryInputFormat" ->
          SEQUENCE;
      case "CombineTextInputFormat" -> COMBINE_TEXT;
      case "NLineInputFormat" -> NLINE;
      default -> UNKNOWN;
    };
  }

  /** Whether each file is cut on its own, by size. */
  public boolean cutsEachFile() {
    return this == TEXT || this == SEQUENCE;
  }

  @Override
  public String toString() {
    return label;
  }
}
