package dev.splitlint.oracle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.splitlint.finding.Finding;
import dev.splitlint.finding.Severity;
import dev.splitlint.hadoop.HadoopRelease;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.yaml.snakeyaml.Yaml;

/** Hadoop's own defaults, written out as a job, are beyond reproach. */
class DefaultsTest {
  private static final List<String> FILES =
      List.of("core-default.xml", "hdfs-default.xml", "mapred-default.xml", "yarn-default.xml");

  @ParameterizedTest
  @ValueSource(strings = {"local", "yarn"})
  void asConfigurationListsThem(String framework) throws IOException {
    Configuration conf = new Configuration(false);
    for (String file : FILES) {
      conf.addResource(open(file));
    }
    Map<String, String> settings = new TreeMap<>();
    conf.forEach(entry -> settings.put(entry.getKey(), entry.getValue()));

    assertBlameless(settings, framework);
  }

  @ParameterizedTest
  @ValueSource(strings = {"local", "yarn"})
  void asTheFilesHaveThemWithEmptyValues(String framework) throws Exception {
    Map<String, String> settings = new LinkedHashMap<>();
    for (String file : FILES) {
      NodeList properties =
          DocumentBuilderFactory.newDefaultInstance()
              .newDocumentBuilder()
              .parse(open(file))
              .getElementsByTagName("property");
      for (int index = 0; index < properties.getLength(); index++) {
        Element property = (Element) properties.item(index);
        settings.put(child(property, "name").strip(), child(property, "value"));
      }
    }

    assertBlameless(settings, framework);
  }

  private static void assertBlameless(Map<String, String> settings, String framework) {
    settings.put("mapreduce.framework.name", framework);
    assertThat(settings).hasSizeGreaterThan(1500);

    assertThat(new Splitlint(new Yaml().dump(Map.of("properties", settings))).findings())
        .filteredOn(each -> each.severity() == Severity.ERROR || each.rule().equals("unknown-key"))
        .extracting(Finding::message)
        .isEmpty();
  }

  /** The client's jars lack HDFS's file, so all are looked for in the whole release. */
  private static InputStream open(String file) throws IOException {
    try (java.net.URLClassLoader release = HadoopRelease.V3.isolatedLoader();
        InputStream content = release.getResourceAsStream(file)) {
      return new ByteArrayInputStream(content.readAllBytes());
    }
  }

  private static String child(Element property, String tag) {
    NodeList found = property.getElementsByTagName(tag);
    return found.getLength() == 0 ? "" : found.item(0).getTextContent();
  }
}
