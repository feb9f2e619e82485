package dev.splitlint.report;

import dev.splitlint.finding.Finding;
import dev.splitlint.source.Hashes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Names the findings of one report in a way that survives moved lines and changed numbers. */
final class Fingerprints {
  private final Map<List<String>, Integer> occurrences = new HashMap<>();

  /** Call once for each finding, in order: findings that are alike are told apart by their turn. */
  String next(Finding finding, String path) {
    List<String> identity = finding.identity(path);
    int occurrence = occurrences.getOrDefault(identity, 0);
    occurrences.put(identity, occurrence + 1);
    List<String> parts = new ArrayList<>(identity);
    parts.add(Integer.toString(occurrence));
    return Hashes.of(parts);
  }
}
