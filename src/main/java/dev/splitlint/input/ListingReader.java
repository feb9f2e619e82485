package dev.splitlint.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.parse.SourceReader;
import dev.splitlint.source.FileTree;
import dev.splitlint.source.SplitlintException;
import dev.splitlint.splits.FileSet;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads the saved output of a listing command, a line at a time. */
final class ListingReader {
  private static final int SNIFFED_BYTES = 1 << 16;
  private static final int BATCH_LINES = 4_096;

  private final SourceReader reader;
  private final Path file;
  private final FileCollector files = new FileCollector();
  private final FolderTotals totals = new FolderTotals();

  /** Folders that no later line has entered. */
  private final Set<String> unlisted = new LinkedHashSet<>();

  /** The folder that holds every path so far. A hidden name above it hides nothing. */
  private @Nullable String root;

  /** The last path's folder. Neighbours share one, so what follows from it is worked out once. */
  private String folder = "";

  private int hiddenInFolder;
  private @Nullable Store store;
  private @Nullable String estimate;
  private long announced;
  private long seen;
  private int lineNumber;

  ListingReader(SourceReader reader, Path file) {
    this.reader = reader;
    this.file = file;
  }

  Inventory read() {
    try {
      refuseBinary();
      try (BufferedReader lines =
          new BufferedReader(new InputStreamReader(reader.files().open(file), UTF_8), 1 << 16)) {
        readAll(lines);
      }
    } catch (IOException e) {
      throw SplitlintException.about(reader.nameOf(file), e);
    }
    if (seen < announced) {
      throw failure(
          "the listing is cut short: it announces " + announced + " items and has " + seen);
    }
    int rootLength = root == null ? 0 : root.length();
    List<FileSet> sets = new ArrayList<>(totals.sets());
    sets.add(files.markedBelow(rootLength));
    String unknown =
        unlisted.stream()
            .filter(path -> lastHiddenName(path) < rootLength)
            .findFirst()
            .orElse(null);
    return new Inventory(sets, requireNonNullElse(store, Store.HDFS), estimate, unknown);
  }

  private void refuseBinary() throws IOException {
    if (reader.files().kind(file) == FileTree.Kind.SPECIAL) {
      throw failure("a listing must be a plain file");
    }
    String start = new String(reader.files().read(file, SNIFFED_BYTES), ISO_8859_1);
    if (start.indexOf('\0') >= 0
        || (start.length() == SNIFFED_BYTES && start.lines().count() == 1)) {
      throw failure("the listing is UTF-16 or binary. Save it as UTF-8");
    }
  }

  /** While up to two batches of lines are parsed on other cores, the next is read on this one. */
  private void readAll(BufferedReader lines) throws IOException {
    List<String> batch = nextBatch(lines);
    CompletableFuture<List<@Nullable ListingLine>> earlier =
        CompletableFuture.completedFuture(List.of());
    while (batch.size() == BATCH_LINES) {
      List<String> full = batch;
      CompletableFuture<List<@Nullable ListingLine>> parsing =
          CompletableFuture.supplyAsync(() -> parse(full));
      batch = nextBatch(lines);
      earlier.join().forEach(this::accept);
      earlier = parsing;
    }
    earlier.join().forEach(this::accept);
    parse(batch).forEach(this::accept);
  }

  private static List<String> nextBatch(BufferedReader lines) throws IOException {
    List<String> batch = new ArrayList<>();
    for (String line = lines.readLine();
        line != null;
        line = batch.size() < BATCH_LINES ? lines.readLine() : null) {
      batch.add(line);
    }
    return batch;
  }

  private static List<@Nullable ListingLine> parse(List<String> batch) {
    List<@Nullable ListingLine> parsed = new ArrayList<>(batch.size());
    for (String line : batch) {
      parsed.add(ListingLine.parse(line.startsWith("\uFEFF") ? line.substring(1) : line));
    }
    return parsed;
  }

  private void accept(@Nullable ListingLine line) {
    lineNumber++;
    if (line == null) {
      // The line itself is not quoted: the path could name any file on the machine.
      throw failure(
          "this is not a line from hdfs dfs -ls or -count, aws s3 ls, gsutil ls -l or gcloud storage ls -l");
    }
    switch (line.kind()) {
      case FILE, FOLDER -> addPath(line);
      case TOTAL -> {
        keepToOneStore(line);
        totals.add(line.files(), line.bytes());
        estimate = "hdfs dfs -count gives only totals, so its files are taken to be of equal size.";
      }
      case TALLY -> announced = Math.addExact(announced, line.files());
      case IGNORED -> {}
    }
  }

  private void addPath(ListingLine line) {
    keepToOneStore(line);
    seen++;
    String path = line.path();
    int name = path.lastIndexOf('/', path.length() - 2) + 1;
    if (name != folder.length() || !path.startsWith(folder) || root == null) {
      folder = path.substring(0, name);
      hiddenInFolder = lastHiddenName(folder);
      narrowRoot(path, name);
      unlisted.remove(folder);
    }
    if (line.kind() == ListingLine.Kind.FOLDER) {
      unlisted.add(path);
    } else if (!FileCollector.isHidden(path, name)) {
      files.add(path, line.bytes(), hiddenInFolder);
      if (line.rounded()) {
        estimate = "The listing's sizes are rounded.";
      }
    }
  }

  private void narrowRoot(String path, int name) {
    String common = root == null ? path.substring(0, name) : root;
    while (!path.startsWith(common)) {
      common = common.substring(0, common.lastIndexOf('/', common.length() - 2) + 1);
    }
    root = common;
  }

  /** The offset of the last name in a path that Hadoop would skip, or -1. */
  private static int lastHiddenName(String path) {
    int name = path.length() - 1;
    do {
      name = path.lastIndexOf('/', name - 1);
    } while (name >= 0 && !FileCollector.isHidden(path, name + 1));
    return FileCollector.isHidden(path, name + 1) ? name + 1 : -1;
  }

  private void keepToOneStore(ListingLine line) {
    if (store != null && store != line.store()) {
      throw failure(
          "this line is from another store than those above. Give each store its own listing");
    }
    store = line.store();
  }

  private SplitlintException failure(String reason) {
    return new SplitlintException(
        reader.nameOf(file) + ":" + Math.max(1, lineNumber) + ": " + reason);
  }
}
