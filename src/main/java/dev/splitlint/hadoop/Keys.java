package dev.splitlint.hadoop;

/** The current names of the keys that splitlint's own arithmetic reads. */
public final class Keys {
  public static final String GOAL = "mapreduce.job.maps";
  public static final String MIN_SPLIT = "mapreduce.input.fileinputformat.split.minsize";
  public static final String MAX_SPLIT = "mapreduce.input.fileinputformat.split.maxsize";
  public static final String MIN_PER_NODE = MIN_SPLIT + ".per.node";
  public static final String MIN_PER_RACK = MIN_SPLIT + ".per.rack";
  public static final String BLOCK_SIZE = "dfs.blocksize";
  public static final String REDUCES = "mapreduce.job.reduces";

  private Keys() {}
}
