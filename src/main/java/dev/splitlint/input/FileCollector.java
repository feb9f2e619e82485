package dev.splitlint.input;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.splits.ListedFiles;
import java.util.Arrays;

/** Gathers sizes and codecs in flat arrays, so that millions of files take tens of megabytes. */
final class FileCollector {
  private long[] sizes = new long[64];
  private Codec[] codecs = new Codec[64];
  private int[] marks = new int[64];
  private int count;

  /** Hadoop skips a file or folder whose name starts with {@code _} or {@code .}. */
  static boolean isHidden(String path, int nameStart) {
    return path.startsWith("_", nameStart) || path.startsWith(".", nameStart);
  }

  /** Adds a file, with a number by which it can be left out later. */
  void add(String name, long size, int mark) {
    if (count == sizes.length) {
      int room = count + count / 2;
      sizes = Arrays.copyOf(sizes, room);
      codecs = Arrays.copyOf(codecs, room);
      marks = Arrays.copyOf(marks, room);
    }
    sizes[count] = size;
    codecs[count] = name.indexOf('.') < 0 ? Codec.NONE : Codec.ofFileName(name);
    marks[count++] = mark;
  }

  int count() {
    return count;
  }

  /** The files whose mark is below a limit. */
  ListedFiles markedBelow(int limit) {
    int kept = 0;
    for (int index = 0; index < count; index++) {
      if (marks[index] < limit) {
        sizes[kept] = sizes[index];
        codecs[kept++] = codecs[index];
      }
    }
    return new ListedFiles(Arrays.copyOf(sizes, kept), Arrays.copyOf(codecs, kept));
  }
}
