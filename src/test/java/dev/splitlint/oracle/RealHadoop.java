package dev.splitlint.oracle;

import static java.util.Objects.requireNonNullElse;

import dev.splitlint.hadoop.HadoopRelease;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.yaml.snakeyaml.Yaml;

/** The count that the release named in a job file gives for it. */
final class RealHadoop {
  private static final Map<Integer, ClassLoader> LOADERS = new HashMap<>();

  private RealHadoop() {}

  /** Null if Hadoop throws. A job that states no API is taken to be on the old one. */
  static Long maps(String text, Path folder) {
    return maps(text, folder, requireNonNullElse(new JobText(text, folder).api(), "mapred"));
  }

  static Long maps(String text, Path folder, String api) {
    ClassLoader loader =
        LOADERS.computeIfAbsent(new JobText(text, folder).hadoop(), RealHadoop::loaderOf);
    Thread thread = Thread.currentThread();
    ClassLoader previous = thread.getContextClassLoader();
    thread.setContextClassLoader(loader);
    try {
      return (Long)
          loader
              .loadClass(GetSplits.class.getName())
              .getMethod("count", String.class, Path.class, String.class)
              .invoke(null, text, folder, api);
    } catch (InvocationTargetException e) {
      if (isRefusal(e.getCause())) {
        return null;
      }
      throw new AssertionError(text, e.getCause());
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Hadoop cannot be called", e);
    } finally {
      thread.setContextClassLoader(previous);
    }
  }

  /** Anything else is a fault in the test's own set-up, and must not pass for a crash. */
  private static boolean isRefusal(Throwable thrown) {
    return thrown instanceof IllegalArgumentException
        || (thrown instanceof IOException && thrown.getMessage().startsWith("Minimum split size"));
  }

  private static ClassLoader loaderOf(int major) {
    try {
      return major == 3
          ? RealHadoop.class.getClassLoader()
          : HadoopRelease.valueOf("V" + major)
              .isolatedLoader(homeOf(GetSplits.class), homeOf(Yaml.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static URL homeOf(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }
}
