package dev.splitlint.oracle;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Jobs that lean towards Hadoop's boundaries, and stay small enough for it to list each split. */
final class RandomJob {
  private static final long MIB = 1 << 20;
  private static final List<String> GOAL = List.of("mapred.map.tasks", "mapreduce.job.maps");
  private static final List<String> MIN =
      List.of("mapred.min.split.size", "mapreduce.input.fileinputformat.split.minsize");
  private static final List<String> MAX =
      List.of("mapred.max.split.size", "mapreduce.input.fileinputformat.split.maxsize");
  private static final List<String> BLOCK = List.of("dfs.block.size", "dfs.blocksize");

  private final Random random;
  private final String format;
  private final long block;
  private final List<Map.Entry<String, String>> properties = new ArrayList<>();
  private final Map<String, String> fields = new LinkedHashMap<>();

  RandomJob(long seed, int hadoop) {
    this.random = new Random(seed);
    format =
        hadoop == 1 ? any("text", "sequence") : any("text", "text", "sequence", "combine-text");
    block = any(64L, 300_000L, MIB, 64 * MIB, 128 * MIB, 128 * MIB);
    fields.put("hadoop", Integer.toString(hadoop));
    fields.put("api", any("mapred", "mapreduce"));
    fields.put("format", format);
    fields.put("input", times(any(1, 1, 1, 2, 2, 3, 3, 0), this::group).toString());
    maybeSet(
        GOAL, () -> spell(any(-1L, 0L, 1L, 2L, between(1, 12), between(1, 60), between(1, 900))));
    maybeSet(MIN, () -> spell(oneIn(6) ? between(-1, 1) : splitSize()));
    maybeSet(MAX, () -> spell(max()));
    if (oneIn(3)) {
      maybeSet(BLOCK, this::blockSize);
    }
    if (format.equals("combine-text") && oneIn(2)) {
      for (String level : List.of(".per.node", ".per.rack")) {
        maybeSet(MIN.stream().map(key -> key + level).toList(), () -> spell(splitSize() / 4));
      }
    }
    Collections.shuffle(properties, random);
  }

  /** Leaves out, at random, what splitlint can assume. */
  RandomJob vaguely() {
    // With no API, no sizes and no settings, the text would not be a job.
    if (oneIn(4) && !fields.get("input").equals("[]")) {
      fields.remove("api");
    }
    if (format.equals("text") && oneIn(3)) {
      fields.remove("format");
    }
    return this;
  }

  RandomJob sometimesExpecting() {
    if (oneIn(3)) {
      long least = between(1, 80);
      fields.put("expect", "{maps: {min: " + least + ", max: " + (least + between(0, 20)) + "}}");
    }
    return this;
  }

  String yaml() {
    return new YamlStyle(random).write(fields, properties);
  }

  private String group() {
    // Without a size of its own, a group has the job's or the default, so it must be as large.
    long own = oneIn(4) ? any(block / 2, block * 2) : block;
    String blockSize = block >= 64 * MIB && oneIn(2) ? "" : ", block_size: " + own;
    if (oneIn(4)) {
      return "{listing: " + listing() + blockSize + "}";
    }
    long files = any(1L, 1L, between(2, 5), between(2, 25));
    String size =
        oneIn(4)
            ? "total_size: " + (fileSize() * files + between(0, files))
            : "file_size: " + fileSize();
    String codec =
        oneIn(2) ? "none" : any("gzip", "gzip", "bzip2", "snappy", "lz4", "zstd", "deflate");
    return "{files: " + files + ", " + size + ", codec: " + codec + blockSize + "}";
  }

  private String listing() {
    String name = Long.toHexString(random.nextLong());
    List<String> lines = new ArrayList<>();
    for (long index = between(1, 12); index > 0; index--) {
      String file =
          any("part-", "part-", "part-", "part-", "_", ".")
              + name
              + index
              + any(
                  "",
                  "",
                  "",
                  ".gz",
                  ".GZ",
                  ".bz2",
                  ".snappy",
                  ".lz4",
                  ".zst",
                  ".deflate",
                  ".gzip",
                  ".lzo");
      lines.add("-rw-r--r--   3 etl etl " + fileSize() + " 2025-03-01 10:00 /input/" + file);
    }
    try {
      Files.write(Files.createDirectories(Splitlint.FOLDER).resolve(name + ".ls"), lines);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return name + ".ls";
  }

  private long fileSize() {
    long whole = block * between(0, 6);
    return any(
        0L,
        between(1, block / 8),
        between(1, 8 * block),
        between(1, 8 * block),
        whole + block + between(-1, 1),
        whole + block * 11 / 10 + between(-1, 1));
  }

  private long splitSize() {
    return any(
        block + between(-1, 1),
        block >> between(1, 3),
        block << between(1, 3),
        between(block / 8, block),
        between(block, 10 * block));
  }

  /** A max of 0 cuts by the byte, and a negative one never lets the combine format finish. */
  private long max() {
    if (format.equals("combine-text")) {
      return oneIn(8) ? 0 : splitSize();
    }
    return block == 64 && oneIn(4) ? between(-1, 1) : splitSize();
  }

  private String blockSize() {
    return any(
        "67108864", "268435456", "100000256", "32m", "1G", "128MB", " 67108864", "0x4000000");
  }

  /** Mostly plain digits; now and then a form that only some parsers take, or that none does. */
  private String spell(long number) {
    if (!oneIn(7) || number < 0) {
      return Long.toString(number);
    }
    return any(
        "0x" + Long.toHexString(number),
        " " + number + " ",
        "00" + number,
        "+" + number,
        number + ".0",
        number + "L",
        "256m",
        "1e9",
        "1,000",
        "",
        "3000000000");
  }

  /** Under neither name, one or both. */
  private void maybeSet(List<String> names, Supplier<String> value) {
    for (String name : names) {
      if (oneIn(3)) {
        properties.add(Map.entry(name, value.get()));
      }
    }
  }

  private static List<String> times(int count, Supplier<String> each) {
    return Stream.generate(each).limit(count).toList();
  }

  private boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  private long between(long least, long most) {
    return random.nextLong(least, most + 1);
  }

  @SafeVarargs
  private <T> T any(T... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
