package dev.splitlint.engine;

import dev.splitlint.source.Words;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Fills the placeholders that {@link Report#on} describes. */
final class MessageTemplate {
  private MessageTemplate() {}

  static String fill(String template, @Nullable Object[] values) {
    StringBuilder message = new StringBuilder();
    int copied = 0;
    for (Object value : values) {
      int open = template.indexOf('{', copied);
      int close = template.indexOf('}', open);
      if (open < 0 || close < 0) {
        throw new IllegalArgumentException(
            "the message has fewer placeholders than values: " + template);
      }
      message
          .append(template, copied, open)
          .append(spell(template.substring(open + 1, close), value));
      copied = close + 1;
    }
    return message.append(template, copied, template.length()).toString();
  }

  private static String spell(String placeholder, @Nullable Object value) {
    if (value instanceof Double decimal) {
      return Double.isFinite(decimal)
          ? BigDecimal.valueOf(decimal).stripTrailingZeros().toPlainString()
          : decimal.toString();
    }
    if (placeholder.isEmpty() || !(value instanceof Number number)) {
      return value == null ? "unknown" : value.toString();
    }
    return switch (placeholder) {
      case "n" -> Words.number(number.longValue());
      case "size" -> Words.size(number.longValue());
      default -> Words.count(number.longValue(), placeholder);
    };
  }
}
