package dev.splitlint.dialect;

import com.google.auto.service.AutoService;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Layout;
import dev.splitlint.tree.Mapping;
import java.util.Locale;

/** Hadoop's own XML: a site file, or the configuration of one job. */
@AutoService(Dialect.class)
public final class HadoopXml implements Dialect {
  @Override
  public void read(Mapping document, Reading reading) {
    if (document.layout() != Layout.XML
        || !(document.at("configuration") instanceof Mapping root)) {
      return;
    }
    String name = reading.fileStem().toLowerCase(Locale.ROOT);
    boolean sitewide = name.contains("-site") || name.contains("-default");
    reading
        .job("hadoop-xml", null, root, sitewide ? Extent.DEFAULTS : Extent.FRAGMENT)
        .framework(name.contains("hive") ? Framework.HIVE : Framework.MAPREDUCE)
        .xml(root, "");
  }
}
