package dev.splitlint.filter;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Severity;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.SourceFile;
import dev.splitlint.source.SplitlintException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Findings accepted for now, known by file, job, rule, subject and severity but not by line. */
public final class Baseline {
  private static final int VERSION = 1;
  private static final List<String> FIELDS = List.of("file", "job", "rule", "subject", "severity");

  private final Path folder;
  private final Map<List<String>, Integer> counts = new HashMap<>();

  private Baseline(Path file) {
    folder = requireNonNull(file.getParent());
  }

  /** Streams the file, since a large repository's baseline is past the limits of a job file. */
  public static Baseline read(Path file, SourceReader reader) {
    Baseline baseline = new Baseline(file);
    String name = reader.nameOf(file);
    try (JsonParser json = new JsonFactory().createParser(reader.files().open(file))) {
      String version = null;
      boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
      while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
        String field = json.currentName();
        JsonToken value = json.nextToken();
        version = field.equals("version") ? json.getText() : version;
        while (field.equals("findings")
            && (version == null || version.equals(String.valueOf(VERSION)))
            && value == JsonToken.START_ARRAY
            && json.nextToken() == JsonToken.START_OBJECT) {
          baseline.readEntry(json, name);
        }
        json.skipChildren();
      }
      if (!String.valueOf(VERSION).equals(version)) {
        throw new SplitlintException(
            name
                + ":1: "
                + (version == null
                    ? "this is not a baseline."
                    : "this baseline has format version "
                        + version
                        + ", and needs a newer splitlint."));
      }
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw new SplitlintException(name + ":" + line + ": the baseline is not valid JSON.", e);
    } catch (IOException e) {
      throw SplitlintException.about(name, e);
    }
    return baseline;
  }

  private void readEntry(JsonParser json, String name) throws IOException {
    Map<String, String> entry = new HashMap<>();
    while (json.nextToken() == JsonToken.FIELD_NAME) {
      json.nextToken();
      entry.put(json.currentName(), json.getText());
      json.skipChildren();
    }
    Severity severity = Severity.named(entry.getOrDefault("severity", ""));
    if (severity == null) {
      throw new SplitlintException(
          name
              + ":"
              + json.currentLocation().getLineNr()
              + ": this entry needs a severity: error, warning or info.");
    }
    entry.put("severity", severity.toString());
    counts.merge(
        FIELDS.stream().map(field -> entry.getOrDefault(field, "")).toList(), 1, Integer::sum);
  }

  /**
   * The text of the baseline at {@code file} once it records some findings: sorted, one a line.
   * What it has on files that still exist and were not {@code checked} is kept.
   */
  public static String updated(
      Path file, SourceReader reader, Set<Path> checked, List<Finding> findings)
      throws IOException {
    FileTree files = reader.files();
    Baseline old =
        files.kind(file) == FileTree.Kind.FILE && files.size(file) > 0
            ? read(file, reader)
            : new Baseline(file);
    List<List<String>> entries =
        new ArrayList<>(
            findings.stream()
                .map(finding -> entry(old.identity(finding), finding.severity()))
                .toList());
    old.counts.forEach(
        (identity, count) -> {
          Path about = old.folder.resolve(identity.get(0)).normalize();
          if (!checked.contains(about) && files.kind(about) == FileTree.Kind.FILE) {
            entries.addAll(Collections.nCopies(count, identity));
          }
        });
    String lines = entries.stream().map(Baseline::line).sorted().collect(Collectors.joining(","));
    return "{\n  \"version\": " + VERSION + ",\n  \"findings\": [" + lines + "\n  ]\n}\n";
  }

  private static String line(List<String> identity) {
    StringJoiner line = new StringJoiner(", ", "\n    {", "}");
    for (int index = 0; index < FIELDS.size(); index++) {
      line.add(
          '"'
              + FIELDS.get(index)
              + "\": \""
              + new String(JsonStringEncoder.getInstance().quoteAsString(identity.get(index)))
              + '"');
    }
    return line.toString();
  }

  /**
   * One file's findings, less those that are recorded. Each record excuses one finding that is no
   * more severe than it.
   */
  public List<Finding> newAmong(List<Finding> findings) {
    Map<List<String>, Integer> spent = new HashMap<>();
    List<Finding> fresh = new ArrayList<>();
    for (Finding finding : findings) {
      if (!excuses(finding, spent)) {
        fresh.add(finding);
      }
    }
    return fresh;
  }

  private boolean excuses(Finding finding, Map<List<String>, Integer> spent) {
    List<String> identity = identity(finding);
    for (Severity recorded : Severity.values()) {
      if (recorded.isAtLeast(finding.severity())) {
        List<String> entry = entry(identity, recorded);
        if (spent.merge(entry, 1, Integer::sum) <= counts.getOrDefault(entry, 0)) {
          return true;
        }
      }
    }
    return false;
  }

  private List<String> identity(Finding finding) {
    return finding.identity(SourceFile.slashed(folder.relativize(finding.file().path())));
  }

  private static List<String> entry(List<String> identity, Severity severity) {
    List<String> entry = new ArrayList<>(identity);
    entry.add(severity.toString());
    return entry;
  }
}
