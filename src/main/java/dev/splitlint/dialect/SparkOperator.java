package dev.splitlint.dialect;

import static java.util.Objects.requireNonNullElse;

import com.google.auto.service.AutoService;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Framework;
import dev.splitlint.tree.Mapping;
import dev.splitlint.tree.Node;

/** The Spark operator's applications, which pass Hadoop settings on but run no MapReduce. */
@AutoService(Dialect.class)
public final class SparkOperator implements Dialect {
  @Override
  public void read(Mapping document, Reading reading) {
    Node spec =
        switch (requireNonNullElse(document.textAt("kind"), "")) {
          case "SparkApplication" -> document.at("spec");
          case "ScheduledSparkApplication" -> document.at("spec", "template");
          default -> null;
        };
    if (spec != null) {
      reading
          .job("spark-operator", document.textAt("metadata", "name"), document, Extent.FRAGMENT)
          .framework(Framework.OTHER)
          .fields(document)
          .onlyStrings()
          .settings(spec.at("sparkConf"), "spark.hadoop.")
          .settings(spec.at("hadoopConf"));
    }
  }
}
