package dev.splitlint.input;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.splits.EqualFiles;
import dev.splitlint.splits.FileSet;
import dev.splitlint.splits.ListedFiles;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files of one input group.
 *
 * @param estimate why the sizes are not exact, or null if they are
 * @param unlistedFolder a subfolder whose content is not known, if there is one
 */
public record Inventory(
    List<FileSet> sets, Store store, @Nullable String estimate, @Nullable String unlistedFolder) {

  public boolean isEmpty() {
    return sets.stream().allMatch(set -> set.count() == 0);
  }

  Inventory as(Codec codec) {
    List<FileSet> recoded = new ArrayList<>();
    for (FileSet set : sets) {
      recoded.add(
          set instanceof ListedFiles listed
              ? listed.as(codec)
              : new EqualFiles(set.count(), set.bytes(), codec));
    }
    return new Inventory(recoded, store, estimate, unlistedFolder);
  }
}
