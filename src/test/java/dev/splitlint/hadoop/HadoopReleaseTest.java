package dev.splitlint.hadoop;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Array;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HadoopReleaseTest {
  @ParameterizedTest
  @EnumSource(names = {"V1", "V2"})
  void oldReleaseComputesSplitsInIsolation(HadoopRelease release, @TempDir Path input)
      throws Exception {
    Files.write(input.resolve("data"), new byte[4000]);
    Thread thread = Thread.currentThread();
    ClassLoader previous = thread.getContextClassLoader();
    try (URLClassLoader loader = release.isolatedLoader()) {
      thread.setContextClassLoader(loader);
      Class<?> jobConf = loader.loadClass("org.apache.hadoop.mapred.JobConf");
      Object job = jobConf.getConstructor().newInstance();
      jobConf
          .getMethod("set", String.class, String.class)
          .invoke(job, "mapred.input.dir", input.toString());
      Class<?> text = loader.loadClass("org.apache.hadoop.mapred.TextInputFormat");
      Object format = text.getConstructor().newInstance();
      text.getMethod("configure", jobConf).invoke(format, job);

      Object splits = text.getMethod("getSplits", jobConf, int.class).invoke(format, job, 4);

      assertThat(Array.getLength(splits)).isEqualTo(4);
      assertThat(
              loader
                  .loadClass("org.apache.hadoop.util.VersionInfo")
                  .getMethod("getVersion")
                  .invoke(null))
          .asString()
          .startsWith(release.version() + ".");
    } finally {
      thread.setContextClassLoader(previous);
    }
  }
}
