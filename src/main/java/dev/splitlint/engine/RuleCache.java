package dev.splitlint.engine;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Compiled team rules, kept in the user's cache folder. It only ever saves time. */
final class RuleCache {
  private final @Nullable Path folder;

  RuleCache(@Nullable Path folder) {
    this.folder = folder;
  }

  /** The files stored under a key, or null if there are none or they are damaged. */
  @Nullable Map<String, byte[]> read(String key) {
    if (folder == null) {
      return null;
    }
    Map<String, byte[]> files = new HashMap<>();
    // The zip's checksums catch a changed byte, and the seal a missing tail.
    try (ZipInputStream zip =
        new ZipInputStream(
            new ByteArrayInputStream(Files.readAllBytes(folder.resolve(key + ".zip"))))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        files.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException | IllegalArgumentException e) {
      return null;
    }
    return files.remove(seal(key, files)) != null ? files : null;
  }

  void write(String key, Map<String, byte[]> files) {
    if (folder == null) {
      return;
    }
    try {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
          zip.putNextEntry(new ZipEntry(file.getKey()));
          zip.write(file.getValue());
        }
        zip.putNextEntry(new ZipEntry(seal(key, files)));
      }
      Files.createDirectories(folder);
      Path draft = Files.write(Files.createTempFile(folder, key, ".tmp"), bytes.toByteArray());
      Files.move(draft, folder.resolve(key + ".zip"), StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      // With a read-only home the rules are compiled on every run.
    }
  }

  /** The name of the last entry. It vouches for the others' names, which no checksum covers. */
  private static String seal(String key, Map<String, byte[]> files) {
    return "seal-"
        + key
        + "-"
        + files.keySet().stream()
            .filter(name -> !name.startsWith("seal-"))
            .mapToLong(String::hashCode)
            .sum();
  }
}
