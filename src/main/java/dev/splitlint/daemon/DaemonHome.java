package dev.splitlint.daemon;

import com.sun.security.auth.module.UnixSystem;
import dev.splitlint.source.DiskTree;
import dev.splitlint.source.Quantities;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/**
 * The private folder where one daemon meets its callers. The launcher makes one for each build and
 * JDK, so a daemon never answers for another.
 */
public record DaemonHome(Path folder) {
  private static final long STOP_WAIT_NANOS = 5_000_000_000L;

  /** The named pipe that callers write their ids to. */
  Path requests() {
    return folder.resolve("requests");
  }

  /** It is there while the daemon takes calls. */
  Path pidFile() {
    return folder.resolve("pid");
  }

  /** The daemon holds a lock on it, which the system lets go however the process ends. */
  FileChannel openLock() throws IOException {
    return FileChannel.open(
        folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
  }

  public static List<ProcessHandle> running(Map<String, String> environment) throws IOException {
    List<ProcessHandle> daemons = new ArrayList<>();
    for (DaemonHome home : all(environment)) {
      home.daemon().ifPresent(daemons::add);
    }
    return daemons;
  }

  /** Stops the user's daemons, and says whether there were any. */
  public static boolean stopAll(Map<String, String> environment) throws IOException {
    boolean found = false;
    for (DaemonHome home : all(environment)) {
      Optional<ProcessHandle> daemon = home.daemon();
      found |= daemon.isPresent();
      daemon.ifPresent(ProcessHandle::destroyForcibly);
      for (long start = System.nanoTime();
          home.isLocked() && System.nanoTime() - start < STOP_WAIT_NANOS; ) {
        LockSupport.parkNanos(10_000_000);
      }
      Files.deleteIfExists(home.pidFile());
    }
    return found;
  }

  /** Looks where the launcher puts them. */
  private static List<DaemonHome> all(Map<String, String> environment) throws IOException {
    String base =
        Stream.of("XDG_RUNTIME_DIR", "TMPDIR")
            .map(environment::get)
            .filter(value -> value != null && !value.isEmpty())
            .findFirst()
            .orElse("/tmp");
    long user = new UnixSystem().getUid();
    Path homes = Path.of(base, "splitlint-" + user);
    if (!Files.isDirectory(homes, LinkOption.NOFOLLOW_LINKS)
        || ((Number) Files.getAttribute(homes, "unix:uid")).longValue() != user) {
      return List.of();
    }
    return DiskTree.whole().list(homes).stream()
        .filter(Files::isDirectory)
        .map(DaemonHome::new)
        .toList();
  }

  private Optional<ProcessHandle> daemon() throws IOException {
    Long pid =
        isLocked() && Files.exists(pidFile())
            ? Quantities.count(Files.readString(pidFile()).strip())
            : null;
    return pid == null ? Optional.empty() : ProcessHandle.of(pid);
  }

  private boolean isLocked() throws IOException {
    try (FileChannel channel = openLock();
        FileLock lock = channel.tryLock()) {
      return lock == null;
    }
  }
}
