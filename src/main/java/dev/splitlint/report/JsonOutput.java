package dev.splitlint.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How splitlint writes JSON: indented, and inert on a terminal and in a CI log. */
public final class JsonOutput {
  private static final JsonFactory FACTORY = new JsonFactory();

  private JsonOutput() {}

  /** Closing the generator ends the last line and flushes the writer, which stays open. */
  public static JsonGenerator open(Writer out) throws IOException {
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    DefaultIndenter indenter = new DefaultIndenter("  ", "\n");
    DefaultPrettyPrinter printer = new DefaultPrettyPrinter(separators);
    printer.indentObjectsWith(indenter);
    printer.indentArraysWith(indenter);
    return FACTORY.createGenerator(new InertWriter(out)).setPrettyPrinter(printer);
  }

  /** Writes a number, or null where it is unknown. */
  public static void writeCount(JsonGenerator json, String name, @Nullable Long count)
      throws IOException {
    if (count == null) {
      json.writeNullField(name);
    } else {
      json.writeNumberField(name, count);
    }
  }

  public static void writeStrings(JsonGenerator json, String name, List<String> strings)
      throws IOException {
    json.writeArrayFieldStart(name);
    for (String string : strings) {
      json.writeString(string);
    }
    json.writeEndArray();
  }

  /** Writes an object with one field, such as {@code "message": {"text": "..."}}. */
  static void writeWrapped(JsonGenerator json, String name, String field, String value)
      throws IOException {
    json.writeObjectFieldStart(name);
    json.writeStringField(field, value);
    json.writeEndObject();
  }

  /**
   * Escapes what {@link Terminal#plain} would and Jackson does not. All of it can only occur inside
   * strings, so a parser reads the same values.
   */
  private static final class InertWriter extends Writer {
    private final Writer out;
    private int hashes;

    InertWriter(Writer out) {
      this.out = out;
    }

    @Override
    public void write(char[] chars, int offset, int length) throws IOException {
      int written = offset;
      for (int at = offset; at < offset + length; at++) {
        char c = chars[at];
        if ((c == '[' && hashes >= 2) || (c > '~' && Terminal.isHidden(c))) {
          out.write(chars, written, at - written);
          out.write(Terminal.escape(c));
          written = at + 1;
        }
        hashes = c == '#' ? hashes + 1 : 0;
      }
      out.write(chars, written, offset + length - written);
    }

    @Override
    public void flush() throws IOException {
      out.flush();
    }

    @Override
    public void close() throws IOException {
      out.write('\n');
      out.flush();
    }
  }
}
