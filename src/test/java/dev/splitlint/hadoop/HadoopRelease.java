package dev.splitlint.hadoop;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The release that stands for each major version. The build copies its jars to the target folder.
 */
public enum HadoopRelease {
  V1(1),
  V2(2),
  V3(3);

  private final int major;

  HadoopRelease(int major) {
    this.major = major;
  }

  public HadoopVersion version() {
    return requireNonNull(HadoopVersion.parse(Integer.toString(major)));
  }

  /**
   * Opens a class loader that sees this release and the JDK, and nothing else. Hadoop finds its
   * default files through the thread's context class loader, so set that while calling it. Hadoop 3
   * needs none, since it is on the test class path.
   *
   * @param extras more for it to see, such as classes that call this release
   */
  public URLClassLoader isolatedLoader(URL... extras) throws IOException {
    List<URL> urls = new ArrayList<>(List.of(extras));
    for (Path jar : jars("*.jar")) {
      urls.add(jar.toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(URL[]::new), ClassLoader.getPlatformClassLoader());
  }

  /** The major versions that pass a test, as a row of the catalogue lists them. */
  static String majors(Predicate<HadoopRelease> test) {
    return Stream.of(values())
        .filter(test)
        .map(release -> Integer.toString(release.major))
        .collect(Collectors.joining());
  }

  List<Path> jars(String glob) throws IOException {
    Set<Path> jars = new TreeSet<>();
    try (DirectoryStream<Path> found =
        Files.newDirectoryStream(Path.of("target", "hadoop", Integer.toString(major)), glob)) {
      found.forEach(jars::add);
    }
    return List.copyOf(jars);
  }
}
