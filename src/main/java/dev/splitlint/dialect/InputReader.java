package dev.splitlint.dialect;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.input.InputSpec;
import dev.splitlint.job.Traits;
import dev.splitlint.source.Words;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the groups under {@code input}. */
public final class InputReader {
  /** The fields that say where sizes come from. A group has exactly one. */
  static final List<String> SOURCES = List.of("total_size", "file_size", "listing", "path");

  public static final List<String> FIELDS =
      List.of("files", "total_size", "file_size", "codec", "block_size", "listing", "path");
  public static final List<String> CODECS =
      List.of("none", "gzip", "bzip2", "snappy", "lz4", "zstd", "deflate");

  private final FieldReader fields;

  InputReader(FieldReader fields) {
    this.fields = fields;
  }

  /** Null if any group is unknown or wrong. */
  Traits.@Nullable Inputs read(Entry input) {
    List<Node> written = new ArrayList<>();
    if (input.value() instanceof Sequence list) {
      list.items().forEach(item -> written.add(item.value()));
    } else {
      written.add(input.value());
    }
    for (Node node : written) {
      // A place on the cluster says nothing of sizes, but it is no mistake.
      if (node instanceof Scalar text
          && (text.isNull() || text.isTemplate() || text.text().contains("/"))) {
        return null;
      }
    }
    List<InputSpec> groups = new ArrayList<>();
    for (Mapping mapping : fields.mappings(input)) {
      InputSpec group = group(mapping);
      if (group != null) {
        groups.add(group);
      }
    }
    return groups.size() == written.size()
        ? new Traits.Inputs(fields.tree().span(input.key()), groups)
        : null;
  }

  private @Nullable InputSpec group(Mapping group) {
    int problemsBefore = fields.problemCount();
    fields.respellNearMisses(group, FIELDS, unknown -> true);
    fields.rejectRepeats(group, FIELDS);
    String codec = fields.choice(group.entry("codec"), CODECS);
    Long blockSize = fields.positiveSize(group.entry("block_size"));
    Long files = fields.count(group.entry("files"));
    Entry source = soleSource(group, fields.problemCount() == problemsBefore);
    InputSpec.Source sizes = source == null ? null : source(source, requireNonNullElse(files, 1L));
    if (source == null
        || sizes == null
        || fields.problemCount() > problemsBefore
        || hasTemplate(group)) {
      return null;
    }
    Codec parsedCodec = codec == null ? null : Codec.valueOf(codec.toUpperCase(Locale.ROOT));
    return new InputSpec(fields.tree().span(source), sizes, parsedCodec, blockSize);
  }

  private @Nullable Entry soleSource(Mapping group, boolean reportAbsence) {
    Entry source = null;
    for (String name : SOURCES) {
      Entry entry = group.entry(name);
      // Beside stated sizes, a path only says where the files are.
      if (entry != null && source != null && !name.equals("path")) {
        fields.reject(
            entry, name + " cannot stand with " + source.name() + ". Give each group one of them.");
      } else if (source == null) {
        source = entry;
      }
    }
    if (source == null && reportAbsence) {
      Node place = group.entries().isEmpty() ? group : group.entries().get(0).key();
      fields.reject(
          fields.tree().span(place),
          "input",
          "An input group needs total_size, file_size, listing or path.");
    }
    return source;
  }

  private InputSpec.@Nullable Source source(Entry entry, long files) {
    if (entry.value() instanceof Scalar value && value.isNull()) {
      fields.reject(entry, entry.name() + " has no value.");
      return null;
    }
    if (entry.name().endsWith("_size")) {
      Long size = fields.size(entry);
      return size == null ? null : sizes(entry, files, size);
    }
    Path folder = requireNonNull(fields.tree().file().path().getParent());
    if (entry.name().equals("path")) {
      String glob = fields.text(entry);
      return glob == null || glob.contains("://") ? null : new InputSpec.Local(folder, glob);
    }
    Path listing = fields.path(entry, fields.text(entry));
    return listing == null ? null : new InputSpec.Listing(listing);
  }

  private InputSpec.@Nullable Source sizes(Entry entry, long files, long size) {
    if (entry.name().equals("total_size")) {
      if (files == 0 && size > 0) {
        fields.reject(entry, "0 files cannot hold " + Words.size(size) + ".");
      }
      return new InputSpec.Sizes(files, size, files > 1);
    }
    if (size > 0 && files > Long.MAX_VALUE / size) {
      fields.reject(entry, "The input adds up to 8 EiB or more.");
      return null;
    }
    return new InputSpec.Sizes(files, files * size, false);
  }

  private static boolean hasTemplate(Mapping group) {
    for (Entry entry : group.effectiveEntries()) {
      if (entry.value() instanceof Scalar value
          && value.isTemplate()
          && FIELDS.contains(entry.name())
          && !entry.name().equals("path")) {
        return true;
      }
    }
    return false;
  }
}
