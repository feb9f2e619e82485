package dev.splitlint.dialect;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Traits;
import dev.splitlint.tree.Additions;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Item;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.util.List;
import java.util.Locale;

/** Reads splitlint's own job file. */
public final class JobFileReader {
  public static final String DIALECT = "job";
  public static final List<String> FIELDS =
      List.of("name", "hadoop", "api", "format", "input", "properties", "expect");

  private final Reading reading;
  private final FieldReader fields;

  JobFileReader(Reading reading) {
    this.reading = reading;
    this.fields = new FieldReader(reading.tree(), reading.problems());
  }

  /** Reads a document that is one job or has a {@code jobs} list; false if it is neither. */
  boolean read(Mapping document) {
    boolean found = false;
    if (document.at("jobs") instanceof Sequence list) {
      for (Item item : list.items()) {
        found |= item.value() instanceof Mapping job && readIfJob(job);
      }
    }
    return found || readIfJob(document);
  }

  private boolean readIfJob(Mapping mapping) {
    if (!isJob(mapping)) {
      return false;
    }
    int problemsBefore = fields.problemCount();
    fields.respellNearMisses(mapping, FIELDS, JobFileReader::holdsWhatOursWould);
    fields.rejectRepeats(mapping, FIELDS);
    Entry name = mapping.entry("name");
    JobDraft job = reading.job(DIALECT, fields.text(name), mapping, Extent.WHOLE).fields(mapping);
    properties(job, mapping);
    if (fields.problemCount() > problemsBefore) {
      job.traits(Traits.uncountable("the job has an invalid field"));
    }
    job.traits(new TraitsReader(fields).read(mapping));
    return true;
  }

  private void properties(JobDraft job, Mapping mapping) {
    Entry entry = mapping.entry("properties");
    Mapping properties = fields.mapping(entry);
    if (entry != null && properties != null) {
      MappingProperties.nested(job, properties, mapping.owns(entry) ? Origin.JOB : Origin.MERGED);
    } else if (entry == null || (entry.value() instanceof Scalar value && value.isNull())) {
      job.appendWith(
          added ->
              List.of(new Additions(reading.tree()).appendUnder(mapping, "properties", added)));
    } else {
      job.traits(Traits.uncountable("the properties are filled in elsewhere"));
    }
  }

  private static boolean isJob(Mapping mapping) {
    String api = mapping.textAt("api");
    if (api != null && TraitsReader.APIS.contains(api.strip().toLowerCase(Locale.ROOT))) {
      return true;
    }
    for (Mapping group : mapping.mappingsAt("input")) {
      if (group.entry("total_size") != null
          || group.entry("file_size") != null
          || group.entry("listing") != null) {
        return true;
      }
    }
    return mapping.at("properties") instanceof Mapping properties && holdsHadoopKey(properties, "");
  }

  private static boolean holdsHadoopKey(Mapping mapping, String stem) {
    for (Entry entry : mapping.effectiveEntries()) {
      boolean found =
          entry.value() instanceof Mapping inner
              ? holdsHadoopKey(inner, stem + entry.name() + ".")
              : Catalog.isHadoopKey(stem + entry.name());
      if (found) {
        return true;
      }
    }
    return false;
  }

  /** Tells a slip from a team's own field with a like name, such as {@code app}. */
  private static boolean holdsWhatOursWould(FieldReader.NearMiss miss) {
    Node value = miss.entry().value();
    String text = value instanceof Scalar scalar ? scalar.text().toLowerCase(Locale.ROOT) : "";
    return switch (miss.meant()) {
      case "name" -> miss.isScrambled();
      case "api" -> TraitsReader.APIS.contains(text);
      case "hadoop" -> HadoopVersion.parse(text) != null;
      case "format" -> value instanceof Scalar;
      default -> !value.mappingsAt().isEmpty();
    };
  }
}
