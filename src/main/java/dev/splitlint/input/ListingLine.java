package dev.splitlint.input;

import dev.splitlint.source.Quantities;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One line of a listing, from whichever command wrote it.
 *
 * @param files how many files the line stands for or, in a header, announces
 * @param rounded whether the size was written for people, as {@code 2.3 G} is
 */
record ListingLine(Kind kind, Store store, String path, long files, long bytes, boolean rounded) {
  enum Kind {
    FILE,
    FOLDER,
    /** The totals of a folder, from {@code hdfs dfs -count}. */
    TOTAL,
    /** {@code Found 9 items}, and the closing totals of the object stores' commands. */
    TALLY,
    IGNORED
  }

  private static final ListingLine IGNORED =
      new ListingLine(Kind.IGNORED, Store.HDFS, "", 0, 0, false);

  /**
   * The shapes of the rare lines. The common ones are taken apart by hand, which is far quicker.
   */
  private static final class Rare {
    static final Pattern TALLY =
        Pattern.compile(
            "(?i)(?:Found|TOTAL:|Total Objects:)\\s++(\\d{1,18})(?:\\s++(?:items?|objects?,.*))?");
    static final Pattern HEADER =
        Pattern.compile("(?i)DIR_COUNT\\s++FILE_COUNT.*|Total Size:.*|#.*|gs://.*/:");
  }

  /** Reads a line, or gives null if no known command writes such a line. */
  static @Nullable ListingLine parse(String text) {
    String line = text.strip();
    if (line.isEmpty()) {
      return IGNORED;
    }
    int date = dateIn(line);
    ListingLine dated = date < 0 ? null : dated(line, date);
    return dated != null ? dated : undated(line);
  }

  private static @Nullable ListingLine dated(String line, int date) {
    if (date == 0) {
      return s3(line);
    }
    int afterDate = endOfWord(line, date);
    if (line.charAt(0) == '-' || line.charAt(0) == 'd') {
      int time = startOfWord(line, afterDate);
      boolean hasTime = line.startsWith(":", time + 2);
      return hasTime
          ? hdfs(line, date, line.substring(startOfWord(line, endOfWord(line, time))))
          : null;
    }
    String path = line.substring(startOfWord(line, afterDate));
    return path.startsWith("gs://") ? file(Store.GCS, line.substring(0, date), path) : null;
  }

  /** {@code -rw-r--r-- 3 etl hadoop 819200000 2026-10-13 12:15 /logs/part-00000} */
  private static @Nullable ListingLine hdfs(String line, int date, String path) {
    if (line.charAt(0) == 'd') {
      return folder(Store.ofPath(path), path);
    }
    int size = startOfWordBefore(line, date);
    if (!Character.isDigit(line.charAt(size))) {
      size = startOfWordBefore(line, size);
    }
    return size == 0 ? null : file(Store.ofPath(path), line.substring(size, date), path);
  }

  /** {@code 2026-09-02 21:37:53 2863288 logs/a.gz}, or with {@code 2.9 MiB} */
  private static @Nullable ListingLine s3(String line) {
    int size = startOfWord(line, endOfWord(line, startOfWord(line, endOfWord(line, 0))));
    int path = startOfWord(line, endOfWord(line, size));
    int afterUnit = endOfWord(line, path);
    boolean hasUnit =
        afterUnit < line.length()
            && ((afterUnit - path == 3 && line.startsWith("iB", path + 1))
                || line.startsWith("Bytes ", path)
                || line.startsWith("Byte ", path));
    if (hasUnit) {
      path = startOfWord(line, afterUnit);
    }
    String sizeText = line.substring(size, path);
    if (path == line.length()) {
      // The marker object of the listed folder itself has no name.
      return sizeText.equals("0") ? IGNORED : null;
    }
    return file(Store.S3, sizeText, line.substring(path));
  }

  private static @Nullable ListingLine undated(String line) {
    if (Character.isDigit(line.charAt(0))) {
      return total(line);
    }
    if (Rare.HEADER.matcher(line).matches()) {
      return IGNORED;
    }
    if (line.startsWith("PRE ")) {
      return folder(Store.S3, line.substring(4).strip());
    }
    if (line.startsWith("gs://") && line.endsWith("/")) {
      return folder(Store.GCS, line);
    }
    Matcher tally = Rare.TALLY.matcher(line);
    if (tally.matches()) {
      return new ListingLine(Kind.TALLY, Store.HDFS, "", Long.parseLong(tally.group(1)), 0, false);
    }
    return null;
  }

  /** {@code 1 40 819200000 /logs} */
  private static @Nullable ListingLine total(String line) {
    int filesAt = afterAmount(line, 0);
    int bytesAt = afterAmount(line, filesAt);
    int pathAt = afterAmount(line, bytesAt);
    Long files = Quantities.size(line.substring(filesAt, bytesAt).strip());
    Long bytes = Quantities.size(line.substring(bytesAt, pathAt).strip());
    String path = line.substring(pathAt);
    // A fourth number would be a column of another option, such as -q.
    if (files == null
        || bytes == null
        || (files == 0 && bytes > 0)
        || path.isEmpty()
        || Character.isDigit(path.charAt(0))
        || path.startsWith("-")
        || Quantities.size(line.substring(0, filesAt).strip()) == null) {
      return null;
    }
    return new ListingLine(Kind.TOTAL, Store.ofPath(path), path, files, bytes, true);
  }

  /** The start of the word after {@code 40} or {@code 2.3 G}. */
  private static int afterAmount(String line, int amount) {
    int next = startOfWord(line, endOfWord(line, amount));
    boolean isUnit = line.startsWith(" ", next + 1) && "KMGTPE".indexOf(line.charAt(next)) >= 0;
    return isUnit ? startOfWord(line, next + 1) : next;
  }

  private static @Nullable ListingLine file(Store store, String size, String path) {
    String amount = size.strip();
    Long bytes = Quantities.size(amount);
    if (bytes == null || path.isEmpty()) {
      return null;
    }
    if (path.endsWith("/") || path.endsWith("_$folder$")) {
      return folder(store, path.replace("_$folder$", "/"));
    }
    boolean rounded = bytes >= 1024 && !Character.isDigit(amount.charAt(amount.length() - 1));
    return new ListingLine(Kind.FILE, store, path, 1, bytes, rounded);
  }

  private static ListingLine folder(Store store, String path) {
    return new ListingLine(Kind.FOLDER, store, path.endsWith("/") ? path : path + "/", 0, 0, false);
  }

  /** The start of the first word that begins like {@code 2026-10-13}, or -1. */
  private static int dateIn(String line) {
    for (int word = line.indexOf('-', 4) - 4;
        word >= 0 && word + 10 < line.length();
        word = line.indexOf('-', word + 5) - 4) {
      if ((word == 0 || line.charAt(word - 1) <= ' ')
          && line.charAt(word + 7) == '-'
          && Character.isDigit(line.charAt(word))
          && Character.isDigit(line.charAt(word + 3))
          && Character.isDigit(line.charAt(word + 9))) {
        return word;
      }
    }
    return -1;
  }

  private static int startOfWord(String line, int from) {
    int at = from;
    while (at < line.length() && line.charAt(at) <= ' ') {
      at++;
    }
    return at;
  }

  private static int endOfWord(String line, int from) {
    int at = from;
    while (at < line.length() && line.charAt(at) > ' ') {
      at++;
    }
    return at;
  }

  private static int startOfWordBefore(String line, int word) {
    int at = word;
    while (at > 0 && line.charAt(at - 1) <= ' ') {
      at--;
    }
    while (at > 0 && line.charAt(at - 1) > ' ') {
      at--;
    }
    return at;
  }
}
