package dev.splitlint.hadoop;

import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Decides which keys of the JobTracker's MapReduce a later release no longer reads. */
final class ObsoleteKeys {
  private static final Pattern MAPREDUCE =
      Pattern.compile("(mapred|mapreduce|io\\.sort|tasktracker)\\..*");
  private static final Pattern TRACKER = Pattern.compile("mapreduce\\.(job|task)tracker\\..*");

  /** JobConf has a getter for this, which nothing calls, and the default file has an entry. */
  private static final String JVM_REUSE = "mapreduce.job.jvm.numtasks";

  /** Hadoop builds the queue keys at run time. Hive, Pig, Oozie and others use the rest. */
  private static final Pattern READ_ELSEWHERE =
      Pattern.compile(
          "mapred\\.(queue\\..*|jdbc\\..*|create\\.symlink|healthChecker\\.script\\.timeout"
              + "|tasktracker\\.expiry\\.interval|job\\.tracker(\\.http\\.address)?)"
              + "|mapreduce\\.jobtracker\\.http\\.address");

  private final Map<HadoopRelease, ReleaseKeys> releases;

  ObsoleteKeys(Map<HadoopRelease, ReleaseKeys> releases) {
    this.releases = releases;
  }

  boolean contains(String name, HadoopRelease release) {
    Set<String> spellings = releases.get(HadoopRelease.V2).spellings(name);
    spellings.addAll(releases.get(HadoopRelease.V3).spellings(name));
    if (release == HadoopRelease.V1 || anyMatches(spellings, READ_ELSEWHERE)) {
      return false;
    }
    if (anyMatches(spellings, TRACKER)) {
      return isUnread(spellings, release);
    }
    // Any other key that 2.10 reads may have lasted into an early 3.x.
    return spellings.contains(JVM_REUSE)
        || (anyMatches(spellings, MAPREDUCE)
            && !Collections.disjoint(spellings, releases.get(HadoopRelease.V1).names)
            && isUnread(spellings, HadoopRelease.V2)
            && isUnread(spellings, HadoopRelease.V3));
  }

  private boolean isUnread(Set<String> spellings, HadoopRelease release) {
    ReleaseKeys keys = releases.get(release);
    return Collections.disjoint(spellings, keys.code.used)
        && Collections.disjoint(spellings, keys.defaults.keySet());
  }

  private static boolean anyMatches(Set<String> spellings, Pattern pattern) {
    return spellings.stream().anyMatch(pattern.asMatchPredicate());
  }
}
