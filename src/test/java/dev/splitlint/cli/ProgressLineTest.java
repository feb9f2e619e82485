package dev.splitlint.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.mockito.ArgumentCaptor;

class ProgressLineTest {
  private final List<String> drawn = new ArrayList<>();
  private final ScheduledExecutorService timer = mock(ScheduledExecutorService.class);

  @Test
  void drawsAfterASecondAndClearsItsLine() {
    ArgumentCaptor<Runnable> tick = ArgumentCaptor.forClass(Runnable.class);
    try (ProgressLine progress = new ProgressLine(drawn::add, timer)) {
      Future<?> unused =
          verify(timer)
              .scheduleWithFixedDelay(
                  tick.capture(), eq(1000L), anyLong(), eq(TimeUnit.MILLISECONDS));
      progress.update(2000, 5000);
      tick.getValue().run();
    }
    tick.getValue().run();

    assertThat(drawn).containsExactly("\r\u001B[KChecked 2,000 of 5,000 files", "\r\u001B[K");
  }

  @Test
  void aShortRunDrawsNothing() {
    try (ProgressLine progress = new ProgressLine(drawn::add, timer)) {
      progress.update(1, 1);
    }

    assertThat(drawn).isEmpty();
  }
}
