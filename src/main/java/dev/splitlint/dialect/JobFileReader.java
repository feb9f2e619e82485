package dev.splitlint.dialect;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Traits;
import dev.splitlint.tree.Additions;
import dev.splitlint.tree.Entry;
import dev.splitlint.tree.FieldReader;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;
import dev.splitlint.tree.Scalar;
import dev.splitlint.tree.Sequence;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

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
    Traits shared = sharedBy(document);
    boolean found =
        document.at("jobs") instanceof Sequence list && readAll(list, shared, JobFileReader::isJob);
    if (document.at("jobs") instanceof Mapping byName) {
      for (Entry entry : byName.entries()) {
        if (entry.value() instanceof Mapping job && statesOurFields(job)) {
          found = true;
          readJob(job, entry.name(), shared);
        }
      }
    }
    if (!found && isJob(document)) {
      found = true;
      readJob(document, null, Traits.NONE);
    }
    return found;
  }

  /** Reads a document that is a list of jobs. Other tools' lists have {@code properties} too. */
  boolean read(Sequence document) {
    return readAll(document, Traits.NONE, JobFileReader::statesOurFields);
  }

  private boolean readAll(Sequence list, Traits shared, Predicate<Mapping> isOurs) {
    List<Mapping> jobs = list.mappingsAt().stream().filter(isOurs).toList();
    jobs.forEach(job -> readJob(job, null, shared));
    return !jobs.isEmpty();
  }

  /** What is stated beside {@code jobs} holds for each, if it is one of our values. */
  private Traits sharedBy(Mapping document) {
    if (document.entry("jobs") == null) {
      return Traits.NONE;
    }
    Traits stated =
        new TraitsReader(new FieldReader(reading.tree(), new ArrayList<>())).read(document);
    return Traits.of(stated.version(), stated.api());
  }

  private void readJob(Mapping mapping, @Nullable String key, Traits shared) {
    int problemsBefore = fields.problemCount();
    fields.respellNearMisses(mapping, FIELDS, JobFileReader::holdsWhatOursWould);
    fields.rejectRepeats(mapping, FIELDS);
    rejectStrayKeys(mapping);
    String name = fields.text(mapping.entry("name"));
    JobDraft job =
        reading
            .job(DIALECT, name == null ? key : name, mapping, Extent.WHOLE)
            .fields(mapping)
            .traits(shared);
    properties(job, mapping);
    if (fields.problemCount() > problemsBefore) {
      job.traits(Traits.uncountable("the job has an invalid field"));
    }
    job.traits(new TraitsReader(fields).read(mapping));
  }

  /** A lost indent puts a Hadoop key among the job's own fields, where nothing would read it. */
  private void rejectStrayKeys(Mapping job) {
    for (Entry entry : job.entries()) {
      if (entry.name().indexOf('.') > 0 && Catalog.isHadoopKey(entry.name())) {
        fields.reject(
            reading.tree().span(entry.key()),
            entry.name(),
            entry.name() + " belongs under properties.");
      }
    }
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
    return statesOurFields(mapping)
        || (mapping.at("properties") instanceof Mapping properties
            && holdsHadoopKey(properties, ""));
  }

  private static boolean statesOurFields(Mapping mapping) {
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
    return false;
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
