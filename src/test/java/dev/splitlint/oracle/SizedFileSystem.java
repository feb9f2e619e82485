package dev.splitlint.oracle;

import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/**
 * One folder of files that have sizes and no bytes. As on HDFS with one host, each block is on that
 * host, and an empty file has no blocks.
 */
public final class SizedFileSystem extends RawLocalFileSystem {
  static final String FOLDER = "sized:/input";

  private static volatile Map<String, FileStatus> files = Map.of();

  /** Replaces the folder's content. */
  static void hold(List<InputFile> input, long defaultBlockSize) {
    Map<String, FileStatus> held = new LinkedHashMap<>();
    for (InputFile file : input) {
      long blockSize = file.blockSize() == 0 ? defaultBlockSize : file.blockSize();
      Path path = new Path(FOLDER, file.name());
      held.put(file.name(), new FileStatus(file.size(), false, 1, blockSize, 0, path));
    }
    files = held;
  }

  @Override
  public URI getUri() {
    return URI.create("sized:///");
  }

  @Override
  public FileStatus getFileStatus(Path path) {
    return files.getOrDefault(path.getName(), new FileStatus(0, true, 1, 0, 0, path));
  }

  @Override
  public FileStatus[] listStatus(Path path) {
    return files.values().toArray(new FileStatus[0]);
  }

  @Override
  public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) {
    List<BlockLocation> blocks = new ArrayList<>();
    for (long left = file.getLen(); left > 0; left -= file.getBlockSize()) {
      blocks.add(
          new BlockLocation(
              new String[] {"host:9866"},
              new String[] {"host"},
              new String[] {"/default-rack/host:9866"},
              file.getLen() - left,
              Math.min(left, file.getBlockSize())));
    }
    return blocks.toArray(new BlockLocation[0]);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) {
    return new FSDataInputStream(new NoBytes());
  }

  private static final class NoBytes extends FSInputStream {
    private long position;

    @Override
    public void seek(long target) {
      position = target;
    }

    @Override
    public long getPos() {
      return position;
    }

    @Override
    public boolean seekToNewSource(long target) {
      return false;
    }

    @Override
    public int read() {
      return -1;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) {
      return -1;
    }
  }
}
