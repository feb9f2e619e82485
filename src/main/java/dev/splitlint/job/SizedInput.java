package dev.splitlint.job;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.hadoop.ValueType;
import dev.splitlint.hadoop.Values;
import dev.splitlint.input.InputLoader;
import dev.splitlint.input.InputSpec;
import dev.splitlint.input.Inventory;
import dev.splitlint.input.Store;
import dev.splitlint.splits.FileSet;
import dev.splitlint.splits.InputGroup;
import dev.splitlint.tree.Problem;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A job's input with its files found and its block sizes settled.
 *
 * @param groups null if the input is unknown
 * @param flattened the groups as the counter takes them
 * @param unknown why the input is unknown
 * @param problems listings and paths that could not be read
 */
public record SizedInput(
    @Nullable List<Group> groups,
    List<InputGroup> flattened,
    String unknown,
    List<Problem> problems) {
  private static final String INPUT_DIR = "mapreduce.input.fileinputformat.input.dir.";

  /** One group as written, with what was found for it. */
  public record Group(InputSpec spec, Inventory inventory, BlockSize blockSize) {}

  /** A block size; the choice is known only if the input or the cluster states it. */
  public record BlockSize(Choice<Long> choice, boolean isDefault) {
    public long bytes() {
      return choice.value();
    }
  }

  static SizedInput of(
      Traits.@Nullable Inputs inputs,
      Configuration conf,
      HadoopVersion version,
      InputLoader loader) {
    if (inputs == null) {
      return unknown("the job gives no input sizes");
    }
    boolean recursive = conf.isTrue(INPUT_DIR + "recursive");
    List<Group> groups = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    for (InputSpec spec : inputs.groups()) {
      InputLoader.Loaded loaded = loader.load(spec, recursive);
      Inventory inventory = loaded.inventory();
      if (inventory == null) {
        problems.add(
            new Problem(
                spec.span(), "input", "Cannot read the input: " + loaded.failure() + ".", null));
        continue;
      }
      BlockSize blockSize = blockSize(spec, inventory.store(), conf, version);
      if (blockSize == null) {
        return unknown(inventory.store().blockSizeKey() + " has no usable value");
      }
      if (inventory.unlistedFolder() != null
          && (recursive || (inventory.isEmpty() && !ignoresSubfolders(conf)))) {
        return unknown(
            (recursive ? "the job reads subfolders" : "the input has only subfolders")
                + ", and what is in "
                + inventory.unlistedFolder()
                + " is not listed");
      }
      groups.add(new Group(spec, inventory, blockSize));
    }
    if (problems.isEmpty() && overflows(groups)) {
      problems.add(
          new Problem(inputs.span(), "input", "The input adds up to 8 EiB or more.", null));
    }
    return new SizedInput(
        problems.isEmpty() ? groups : null, flatten(groups), "the input cannot be read", problems);
  }

  private static List<InputGroup> flatten(List<Group> groups) {
    List<InputGroup> input = new ArrayList<>();
    for (Group group : groups) {
      for (FileSet set : group.inventory().sets()) {
        input.add(new InputGroup(set, group.blockSize().bytes()));
      }
    }
    return input;
  }

  /** Whether the job tells Hadoop to pass over subfolders. */
  public static boolean ignoresSubfolders(Configuration conf) {
    return conf.isTrue(INPUT_DIR + "nonrecursive.ignore.subdirs");
  }

  private static SizedInput unknown(String reason) {
    return new SizedInput(null, List.of(), reason, List.of());
  }

  private static @Nullable BlockSize blockSize(
      InputSpec spec, Store store, Configuration conf, HadoopVersion version) {
    if (spec.blockSize() != null) {
      return new BlockSize(Choice.known(spec.blockSize(), "the input's block_size"), false);
    }
    // HDFS files keep the block size that they were written with; a store reports the job's.
    Property cluster = store == Store.HDFS ? conf.onCluster(Keys.BLOCK_SIZE) : null;
    Property stated = cluster != null ? cluster : conf.get(store.blockSizeKey());
    if (stated != null) {
      String text = conf.expand(stated).text();
      Long bytes = text == null ? null : Values.wholeNumber(text, ValueType.BYTES, version);
      boolean known = stated.origin() == Origin.CLUSTER || store != Store.HDFS;
      if (bytes != null && bytes > 0) {
        String owner =
            stated.origin() == Origin.CLUSTER ? "the cluster's" : "the job's " + stated.name();
        return new BlockSize(new Choice<>(bytes, known, owner, stated.slot().span()), false);
      }
      if (text == null || bytes != null || version.major() > 1) {
        return null;
      }
    }
    String source =
        store == Store.HDFS
            ? "the default of Hadoop " + version.major()
            : "the default of " + store.blockSizeKey();
    return new BlockSize(Choice.assumed(store.defaultBlockSize(version), source), true);
  }

  private static boolean overflows(List<Group> groups) {
    long room = Long.MAX_VALUE;
    for (Group group : groups) {
      for (FileSet set : group.inventory.sets()) {
        if (set.bytes() > room || set.count() > room - set.bytes()) {
          return true;
        }
        room -= set.bytes() + set.count();
      }
    }
    return false;
  }
}
