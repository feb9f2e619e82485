package dev.splitlint.hadoop;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A Hadoop release line. A bare major version stands for its last release. */
public record HadoopVersion(int major, int minor) {
  public static final HadoopVersion LATEST = new HadoopVersion(3, 5);

  private static final Pattern SHAPE =
      Pattern.compile("([123])(?:\\.(\\d{1,3}|x)(?:[.-][\\w.-]+)?)?");
  private static final long MIB = 1 << 20;

  /** Reads {@code 3}, {@code 2.10.2} or a vendor's {@code 2.6.0-cdh5.16.2}; null if it is none. */
  public static @Nullable HadoopVersion parse(String text) {
    Matcher parts = SHAPE.matcher(text.strip());
    if (!parts.matches()) {
      return null;
    }
    int major = Integer.parseInt(parts.group(1));
    String minor = parts.group(2);
    if (minor != null && !minor.equals("x")) {
      return new HadoopVersion(major, Integer.parseInt(minor));
    }
    return major == 3 ? LATEST : new HadoopVersion(major, major == 2 ? 10 : 2);
  }

  public boolean isAtLeast(int otherMajor, int otherMinor) {
    return major != otherMajor ? major > otherMajor : minor >= otherMinor;
  }

  public long defaultBlockSize() {
    return major == 1 ? 64 * MIB : 128 * MIB;
  }

  /** The smallest split of a sequence file: {@code SequenceFile.SYNC_INTERVAL}. */
  public long sequenceFileFloor() {
    return major == 3 ? 102_400 : 2_000;
  }

  @Override
  public String toString() {
    return major + "." + minor;
  }
}
