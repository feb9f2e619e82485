package dev.splitlint.daemon;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;

/** The resident process: it answers calls, several at a time, until it has idled long enough. */
public final class Daemon {
  private static final long LONGEST_NAP_NANOS = 1_000_000_000;

  private final DaemonHome home;
  private final Duration idleLimit;
  private final Handler handler;
  private final AtomicInteger busy = new AtomicInteger();
  private volatile long lastActive = System.nanoTime();

  /** Runs one call, and gives its exit status. */
  public interface Handler {
    int answer(Call call) throws IOException;
  }

  public Daemon(DaemonHome home, Duration idleLimit, Handler handler) {
    this.home = home;
    this.idleLimit = idleLimit;
    this.handler = handler;
  }

  /** Returns when it is time to go, or at once if another daemon has the folder. */
  public void serve() throws IOException {
    try (FileChannel channel = home.openLock();
        FileLock lock = channel.tryLock()) {
      if (lock == null) {
        return;
      }
      // Holding the writing end too keeps the pipe from ending between callers.
      RandomAccessFile requests = new RandomAccessFile(home.requests().toFile(), "rw");
      Thread listener = new Thread(() -> listen(requests), "splitlint-listener");
      listener.setDaemon(true);
      listener.start();
      Files.writeString(home.pidFile(), ProcessHandle.current().pid() + "\n");
      while (busy.get() > 0
          || (System.nanoTime() - lastActive < idleLimit.toNanos()
              && listener.isAlive()
              && Files.exists(home.requests()))) {
        LockSupport.parkNanos(LONGEST_NAP_NANOS);
      }
      Files.deleteIfExists(home.pidFile());
    }
  }

  private void listen(RandomAccessFile requests) {
    ExecutorService workers = Executors.newCachedThreadPool();
    try (BufferedReader ids =
        new BufferedReader(new InputStreamReader(new FileInputStream(requests.getFD()), UTF_8))) {
      for (String id = ids.readLine(); id != null; id = ids.readLine()) {
        String callId = id;
        busy.incrementAndGet();
        workers.execute(() -> answer(callId));
      }
    } catch (IOException e) {
      // The daemon ends with its listener, and the next caller starts another.
    }
  }

  private void answer(String id) {
    try (Call call = new Call(home.folder(), id)) {
      call.finish(handler.answer(call));
    } catch (IOException e) {
      // A caller that gets no exit status does the run itself.
    } finally {
      lastActive = System.nanoTime();
      busy.decrementAndGet();
    }
  }
}
