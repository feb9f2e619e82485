package dev.splitlint.input;

import dev.splitlint.hadoop.HadoopVersion;
import dev.splitlint.hadoop.Keys;

/** Where files are kept. An object store has no blocks, and reports a configured size instead. */
public enum Store {
  HDFS(Keys.BLOCK_SIZE, 128),
  S3("fs.s3a.block.size", 32),
  GCS("fs.gs.block.size", 64),
  ABFS("fs.azure.block.size", 256);

  private final String blockSizeKey;
  private final long defaultMib;

  Store(String blockSizeKey, long defaultMib) {
    this.blockSizeKey = blockSizeKey;
    this.defaultMib = defaultMib;
  }

  static Store ofPath(String path) {
    if (path.startsWith("s3://") || path.startsWith("s3a://")) {
      return S3;
    }
    if (path.startsWith("abfs://") || path.startsWith("abfss://")) {
      return ABFS;
    }
    return path.startsWith("gs://") ? GCS : HDFS;
  }

  public String blockSizeKey() {
    return blockSizeKey;
  }

  public long defaultBlockSize(HadoopVersion version) {
    return this == HDFS ? version.defaultBlockSize() : defaultMib << 20;
  }
}
