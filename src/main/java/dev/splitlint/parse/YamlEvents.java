package dev.splitlint.parse;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.Event;

/**
 * Jackson's YAML parser, read as events. Its tokens drop what a fixer needs: the quoting of a
 * scalar, the layout of a collection, and anchors on scalars.
 */
final class YamlEvents extends YAMLParser {
  private static final Factory FACTORY = new Factory();

  private YamlEvents(IOContext context, LoaderOptions options, Reader reader) {
    super(context, 0, 0, options, null, reader);
  }

  static YamlEvents of(String text) throws IOException {
    return (YamlEvents) FACTORY.createParser(new StringReader(text));
  }

  Event next() throws IOException {
    return getEvent();
  }

  private static final class Factory extends YAMLFactory {
    private static final long serialVersionUID = 1L;
    private static final LoaderOptions OPTIONS = new LoaderOptions();

    static {
      OPTIONS.setCodePointLimit(Limits.FILE_BYTES);
    }

    @Override
    protected YAMLParser _createParser(Reader reader, IOContext context) {
      return new YamlEvents(context, OPTIONS, reader);
    }
  }
}
