package dev.splitlint.input;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.splits.EqualFiles;
import dev.splitlint.splits.FileSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds the files behind input groups. Each listing is read once, however many jobs share it. */
public final class InputLoader {
  private final SourceReader reader;
  private final Map<String, Loaded> loaded = new ConcurrentHashMap<>();

  /** An inventory, or else what went wrong. */
  public record Loaded(@Nullable Inventory inventory, String failure) {}

  public InputLoader(SourceReader reader) {
    this.reader = reader;
  }

  public Loaded load(InputSpec spec, boolean recursive) {
    Codec codec = spec.codec();
    if (spec.source() instanceof InputSpec.Sizes sizes) {
      FileSet files =
          new EqualFiles(sizes.files(), sizes.bytes(), requireNonNullElse(codec, Codec.NONE));
      String estimate =
          sizes.evenlyShared() ? "The files under one total_size are of equal size." : null;
      return new Loaded(new Inventory(List.of(files), Store.HDFS, estimate, null), "");
    }
    String key;
    Supplier<Inventory> read;
    if (spec.source() instanceof InputSpec.Local local) {
      key = local.folder() + "\0" + local.glob() + "\0" + recursive;
      read = () -> new LocalFiles(reader, recursive).read(local);
    } else {
      Path file = ((InputSpec.Listing) spec.source()).file();
      key = file.toString();
      read = () -> new ListingReader(reader, file).read();
    }
    Loaded asNamed = once(key, read);
    Inventory named = asNamed.inventory();
    return codec == null || named == null
        ? asNamed
        : once(key + "\0" + codec, () -> named.as(codec));
  }

  private Loaded once(String key, Supplier<Inventory> read) {
    return loaded.computeIfAbsent(
        key,
        unused -> {
          try {
            return new Loaded(read.get(), "");
          } catch (SplitlintException e) {
            return new Loaded(null, e.getMessage());
          } catch (ArithmeticException e) {
            return new Loaded(null, "the sizes add up to 8 EiB or more");
          }
        });
  }
}
