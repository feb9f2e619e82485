package dev.splitlint.hadoop;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** The keys in one release's jars. */
final class ReleaseKeys {
  private static final Pattern DEFAULT_FILE =
      Pattern.compile("(core|hdfs|distcp|mapred|yarn)-default\\.xml");
  private static final Pattern OWN_CLASS =
      Pattern.compile(
          "org/apache/hadoop/(?!shaded/|thirdparty/|.*/proto/|.*Protos\\$|.*/Test[A-Z]).*\\.class");
  private static final Pattern DOTTED = Pattern.compile("[a-zA-Z][\\w-]*(\\.[\\w-]+)+");

  /** Constants that are taken for keys even if no call to {@code Configuration} is seen. */
  private static final Pattern OWN_NAMESPACE =
      Pattern.compile(
          "(dfs|distcp|fs|ha|hadoop|io|ipc|mapred|mapreduce|net|nfs|security|ssl|stream|yarn)\\..*\\..*");

  private static final Pattern CLASS_OR_FILE =
      Pattern.compile("(org|io\\.netty)\\..*|.*\\.(xml|txt|sh)");

  final CodeScan code;

  /** The default files' entries. One without a value is empty. */
  final Map<String, String> defaults = new HashMap<>();

  final Set<String> names = new HashSet<>();

  ReleaseKeys(HadoopRelease release) throws Exception {
    List<ClassNode> classes = new ArrayList<>();
    for (Path jar : release.jars("hadoop-*.jar")) {
      try (ZipFile zip = new ZipFile(jar.toFile())) {
        for (ZipEntry entry : Collections.list(zip.entries())) {
          if (OWN_CLASS.matcher(entry.getName()).matches()) {
            classes.add(parse(zip.getInputStream(entry)));
          } else if (DEFAULT_FILE.matcher(entry.getName()).matches()) {
            readDefaults(zip.getInputStream(entry), entry.getName().startsWith("distcp"));
          }
        }
      }
    }
    code = new CodeScan(classes);
    names.addAll(defaults.keySet());
    code.deprecations.forEach(
        (oldName, newNames) -> {
          names.add(oldName);
          names.addAll(newNames);
        });
    // Hadoop 1 has constants for many of the new HDFS names, and reads none of them.
    (release == HadoopRelease.V1 ? code.used : code.strings)
        .stream().filter(this::isKey).forEach(names::add);
  }

  /** A name, and those that this release takes for the same setting. */
  Set<String> spellings(String name) {
    Set<String> current = new HashSet<>(code.deprecations.getOrDefault(name, List.of(name)));
    Set<String> all = new TreeSet<>(current);
    code.deprecations.forEach(
        (oldName, newNames) -> {
          if (!Collections.disjoint(newNames, current)) {
            all.add(oldName);
          }
        });
    return all;
  }

  private boolean isKey(String text) {
    return DOTTED.matcher(text).matches()
        && (OWN_NAMESPACE.matcher(text).matches() || !code.accessorsOf(text).isEmpty())
        && !CLASS_OR_FILE.matcher(text).matches();
  }

  private static ClassNode parse(InputStream bytes) throws IOException {
    ClassNode type = new ClassNode();
    new ClassReader(bytes).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    return type;
  }

  /** DistCp's file also sets MapReduce keys, but only for DistCp's own jobs. */
  private void readDefaults(InputStream xml, boolean isDistCps) throws Exception {
    NodeList properties =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(xml)
            .getElementsByTagName("property");
    for (int i = 0; i < properties.getLength(); i++) {
      Element property = (Element) properties.item(i);
      String name = child(property, "name").strip();
      if (!isDistCps || name.startsWith("distcp.")) {
        defaults.put(name, child(property, "value"));
      }
    }
  }

  private static String child(Element property, String tag) {
    Node child = property.getElementsByTagName(tag).item(0);
    return child == null ? "" : child.getTextContent();
  }
}
