package dev.splitlint.hadoop;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides which of Hadoop 1's MapReduce keys a later release no longer reads. */
final class ObsoleteKeys {
  private static final Pattern MAPREDUCE =
      Pattern.compile("(mapred|mapreduce|io\\.sort|tasktracker)\\..*");

  private final Map<HadoopRelease, ReleaseKeys> releases;

  ObsoleteKeys(Map<HadoopRelease, ReleaseKeys> releases) {
    this.releases = releases;
  }

  boolean contains(String name, HadoopRelease release) {
    if (release == HadoopRelease.V1) {
      return false;
    }
    ReleaseKeys keys = releases.get(release);
    Set<String> spellings = releases.get(HadoopRelease.V2).spellings(name);
    spellings.addAll(releases.get(HadoopRelease.V3).spellings(name));
    return !Collections.disjoint(spellings, releases.get(HadoopRelease.V1).names)
        && spellings.stream().anyMatch(MAPREDUCE.asMatchPredicate())
        && Collections.disjoint(spellings, keys.code.used)
        && Collections.disjoint(spellings, keys.defaults.keySet());
  }
}
