package dev.splitlint.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.splitlint.hadoop.Codec;
import dev.splitlint.splits.EqualFiles;
import dev.splitlint.splits.FileSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FolderTotalsTest {
  private static final FileSet.Measure BLOCKS = (size, codec) -> (size >> 27) + 1;

  @ParameterizedTest
  @CsvSource({"1500, 0", "1000000000, 1"})
  void poolingKeepsTheTotalsAndNearlyTheCount(int differentMeans, double percentOff) {
    Random random = new Random(differentMeans);
    FolderTotals totals = new FolderTotals();
    List<EqualFiles> lines = new ArrayList<>();
    for (int line = 0; line < 50_000; line++) {
      long files = 1L + random.nextInt(50);
      long mean = random.nextInt(differentMeans) * (1_000_000_000L / differentMeans);
      lines.add(new EqualFiles(files, files * mean + random.nextLong(files), Codec.NONE));
      totals.add(files, lines.get(line).bytes());
    }

    assertThat(totals.sets()).hasSizeLessThanOrEqualTo(2_000);
    assertThat(sum(totals.sets(), (size, codec) -> 1)).isEqualTo(sum(lines, (size, codec) -> 1));
    assertThat(sum(totals.sets(), (size, codec) -> size))
        .isEqualTo(sum(lines, (size, codec) -> size));
    assertThat(sum(totals.sets(), BLOCKS))
        .isCloseTo(sum(lines, BLOCKS), withinPercentage(percentOff));
  }

  private static long sum(List<EqualFiles> sets, FileSet.Measure measure) {
    return sets.stream().mapToLong(set -> set.sum(measure)).sum();
  }
}
