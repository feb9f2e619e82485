package dev.splitlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void staysQuietForASecondAndClearsItsLine() {
    List<String> drawn = new ArrayList<>();
    AtomicLong nanos = new AtomicLong();
    try (ProgressLine progress = new ProgressLine(drawn::add, nanos::get)) {
      nanos.set(999_000_000);
      progress.update(10, 5000);
      nanos.set(1_001_000_000);
      progress.update(2000, 5000);
      progress.update(2001, 5000);
    }

    assertThat(drawn).containsExactly("\r\u001B[KChecked 2,000 of 5,000 files", "\r\u001B[K");
  }
}
