package dev.splitlint.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.lint.Linter;
import dev.splitlint.lint.Run;
import dev.splitlint.lint.Target;
import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.SourceFile;
import dev.splitlint.splits.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputLoaderTest {
  private static final String HDFS = "-rw-r--r--   3 etl hadoop ";

  @TempDir Path folder;

  private InputLoader loader() {
    return new InputLoader(new SourceReader(DiskTree.whole(), folder));
  }

  private InputSpec spec(InputSpec.Source source) {
    return new InputSpec(new SourceFile(folder, "job", "").span(0, 0), source, null, null);
  }

  private InputSpec listing(String text) throws IOException {
    return spec(
        new InputSpec.Listing(
            Files.writeString(
                folder.resolve("in.ls"), text.replace("@", HDFS).replace("~", "\n"))));
  }

  /** The store, each run of files as {@code count x size}, and what is not exact or not known. */
  private static String describe(InputLoader.Loaded loaded) {
    Inventory inventory = loaded.inventory();
    if (inventory == null) {
      return loaded.failure();
    }
    StringJoiner words = new StringJoiner(" ").add(inventory.store().name());
    inventory
        .sets()
        .forEach(
            set ->
                set.forEachRun(
                    (files, size, codec) ->
                        words.add(files + "x" + size + (codec == Codec.NONE ? "" : codec.name()))));
    return words
        + (inventory.estimate() == null ? "" : " about")
        + (inventory.unlistedFolder() == null ? "" : " and " + inventory.unlistedFolder());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Found 3 items~@ 10 2026-10-13 12:15 /l/a b é.gz~@ 0 2026-10-13 12:15 /l/_SUCCESS~@ 7 2026-10-13 12:15 /l/.a.crc | HDFS 1x10GZIP
      @ 1.5 K 2026-10-13 12:15 /l/a~@ 12 2026-10-13 12:15 /l/b | HDFS 1x1536 1x12 about
      drwxr-xr-x - etl hadoop 0 2026-10-13 12:15 /l/_tmp~@ 5 2026-10-13 12:15 /l/_tmp/a~@ 6 2026-10-13 12:15 /l/b | HDFS 1x6
      @ 5 2026-10-13 12:15 /.snapshot/s/a | HDFS 1x5
      drwxr-xr-x - etl hadoop 0 2026-10-13 12:15 /l/day | HDFS and /l/day/
      -rw-rw-rw-   1   9 2026-10-13 12:15 s3a://b/a | S3 1x9
      -rw-rw-rw-   1 a b  9 2026-10-13 12:15 abfss://c/a | ABFS 1x9
      DIR_COUNT FILE_COUNT CONTENT_SIZE PATHNAME~1 4 400 /l | HDFS 4x100 about
      1 2.0 K 2.0 M /l | HDFS 2048x1024 about
      2026-09-02 21:37:53 0 l/~2026-09-02 21:37:53   28 l/a b.bz2~~Total Objects: 2~   Total Size: 28 | S3 1x28BZIP2
      2026-09-02 21:37:53 2.0 MiB l/a~2026-09-02 21:37:53 10 Bytes l/b | S3 1x2097152 1x10 about
      PRE day/~2026-09-02 21:37:53 3 a | S3 1x3 and day/
      52  2026-10-04T04:22:18Z  gs://b/l/a b~0  2026-10-04T04:22:18Z  gs://b/l/_SUCCESS~TOTAL: 2 objects, 52 bytes (52 B) | GCS 1x52
      5.00 KiB  2026-10-04T04:22:18Z  gs://b/a | GCS 1x5120 about
      """)
  void readsEachCommandsOutput(String text, String expected) throws IOException {
    for (String saved : List.of(text, "\uFEFF" + text.replace("~", " \r\n") + "\r\n")) {
      assertThat(describe(loader().load(listing(saved), false))).isEqualTo(expected);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      @ 1 2026-10-13 12:15 /a~~ls: no such file | in.ls:3: this is not a line from
      @ 1,5 G 2026-10-13 12:15 /a | in.ls:1: this is not a line from
      @ 1 2026-10-13 12:15 /a~@ 1 2026-10 | in.ls:2: this is not a line from
      1 4 400 /l~1 4 400 | in.ls:2: this is not a line from
      10 9 100 -300 1 4 400 /l | in.ls:1: this is not a line from
      10 9 1 4 400 /l | in.ls:1: this is not a line from
      Found 2 items~@ 1 2026-10-13 12:15 /a | in.ls:2: the listing is cut short
      @ 1 2026-10-13 12:15 /a~2026-09-02 21:37:53 3 a | in.ls:2: this line is from another store
      """)
  void aBadListingNamesItsLine(String text, String failure) throws IOException {
    assertThat(describe(loader().load(listing(text), false))).startsWith(failure);
  }

  @ParameterizedTest
  @CsvSource({
    "@ 1 G 2026-10-13 12:15 /a, 8",
    "2026-09-02 21:37:53 1.0 GiB a, 32",
    "1 GiB 2026-10-04T04:22:18Z gs://b/a, 16"
  })
  void eachStoreHasItsOwnBlockSize(String text, long maps) throws IOException {
    listing(text);
    Run run = Linter.in(folder).withCache(null).newRun();
    Target job = Target.ofText(folder.resolve("a.yaml"), "api: mapreduce\ninput: {listing: in.ls}");

    assertThat(run.load(job).jobs().get(0).maps(Model.HADOOP)).isEqualTo(maps);
  }

  @Test
  void aSharedListingIsReadOnce() throws IOException {
    InputLoader loader = loader();
    loader.load(listing("@ 1 2026-10-13 12:15 /a"), false);

    assertThat(describe(loader.load(listing("changed"), false))).isEqualTo("HDFS 1x1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      in/*.gz     | false | HDFS 1x1GZIP
      in/{a,b}*   | false | HDFS 1x1GZIP 1x2
      */d?y/[c]   | false | HDFS 1x3
      in          | false | HDFS 1x1GZIP 1x2 and in/day
      in/         | true  | HDFS 1x1GZIP 1x2 1x3
      in/_*       | false | in/_* matches no file that Hadoop would read
      in/[        | false | in/[ is not a valid glob
      """)
  void aPathIsAGlobOfFilesAndFolders(String glob, boolean recursive, String expected)
      throws IOException {
    Files.createDirectories(folder.resolve("in/day"));
    int size = 0;
    for (String name : List.of("a.gz", "b c", "day/c", "_SUCCESS", ".a.gz")) {
      Files.write(folder.resolve("in/" + name), new byte[++size]);
    }

    assertThat(describe(loader().load(spec(new InputSpec.Local(folder, glob)), recursive)))
        .isEqualTo(expected);
  }
}
