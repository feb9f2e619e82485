package dev.splitlint.model;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.splitlint.job.Configuration;
import dev.splitlint.job.Extent;
import dev.splitlint.job.Property;
import dev.splitlint.source.Quantities;
import dev.splitlint.tree.Templates;
import org.jspecify.annotations.Nullable;

/** One kind of container that the job asks for, sized as {@code JobConf} sizes it. */
public final class Task implements Premise {
  private static final long DEFAULT_MEMORY_MB = 1024;
  private static final long OLD_DEFAULT_HEAP_MB = 200;
  private static final float DEFAULT_HEAP_RATIO = 0.8f;

  /** The kinds of container, with the keys that size each. */
  public enum Kind {
    MAP("map", "mapreduce.map.", "memory.mb", "java.opts", "cpu.vcores"),
    REDUCE("reduce", "mapreduce.reduce.", "memory.mb", "java.opts", "cpu.vcores"),
    MASTER(
        "application master",
        "yarn.app.mapreduce.am.",
        "resource.mb",
        "command-opts",
        "resource.cpu-vcores");

    private final String label;
    private final String memoryKey;
    private final String optionsKey;
    private final String coresKey;
    private final String resourceKey;
    private final String resourceMbKey;

    Kind(String label, String prefix, String memory, String options, String cores) {
      this.label = label;
      memoryKey = prefix + memory;
      optionsKey = prefix + options;
      coresKey = prefix + cores;
      resourceKey = prefix + "resource.memory";
      resourceMbKey = resourceKey + "-mb";
    }

    @Override
    public String toString() {
      return label;
    }
  }

  private final Job job;
  private final Kind kind;
  private final String memoryKey;
  private final String optionsKey;
  private final @Nullable HeapOption heapOption;

  Task(Job job, Kind kind) {
    this.job = job;
    this.kind = kind;
    Configuration conf = job.resolved().configuration();
    String resourceKey = conf.has(kind.resourceKey) ? kind.resourceKey : kind.resourceMbKey;
    memoryKey = conf.has(resourceKey) ? resourceKey : kind.memoryKey;
    boolean usesShared =
        kind != Kind.MASTER && !conf.has(kind.optionsKey) && conf.has("mapred.child.java.opts");
    optionsKey = usesShared ? "mapred.child.java.opts" : kind.optionsKey;
    String options = conf.has(optionsKey) ? knownPartOf(javaOptions()) : null;
    heapOption = options == null ? null : HeapOption.lastIn(options, HeapOption.MAXIMUM);
  }

  /** A variable that only the cluster knows may sit in an option that has no say in the heap. */
  private static @Nullable String knownPartOf(Setting options) {
    String written = options.property().value();
    if (options.text() != null || written == null) {
      return options.text();
    }
    return Templates.bearingOnHeap(written).contains("${") ? null : written;
  }

  /** The client sizes the master. The master sizes the tasks, and it heeds a final value. */
  private Setting sizedBy(String key) {
    Setting setting = job.setting(key);
    return kind == Kind.MASTER ? setting : requireNonNullElse(setting.finalOnCluster(), setting);
  }

  public Job job() {
    return job;
  }

  public Kind kind() {
    return kind;
  }

  public Setting memory() {
    return sizedBy(memoryKey);
  }

  public Setting javaOptions() {
    return sizedBy(optionsKey);
  }

  public Setting cores() {
    return sizedBy(kind.coresKey);
  }

  /** The container's size. Hadoop 1 has no containers. */
  public @Nullable Long memoryMb() {
    if (job.hadoop() == 1) {
      return null;
    }
    if (isSet(memoryKey) || kind == Kind.MASTER) {
      Long stated = statedMemoryMb();
      if (stated == null || stated > 0) {
        return stated;
      }
    }
    if (job.hadoop() == 2 || (heapOption == null && !optionsAreHidden())) {
      return DEFAULT_MEMORY_MB;
    }
    Long heap = statedHeapMb();
    Double ratio = heapRatio();
    return heap == null || ratio == null || ratio <= 0
        ? null
        : (long) Math.ceil((float) heap.longValue() / ratio.floatValue());
  }

  private @Nullable Long statedMemoryMb() {
    String text = memory().text();
    // The resource form takes YARN's units, of which Mi and Gi are powers of 1,024.
    if (!memoryKey.equals(kind.memoryKey)
        && text != null
        && (text.endsWith("Mi") || text.endsWith("Gi"))) {
      Long bytes = Quantities.size(text);
      return bytes == null ? null : bytes >> 20;
    }
    return memory().number();
  }

  /** The last {@code -Xmx} in the Java options, as written. */
  public @Nullable String heapOption() {
    return heapOption == null ? null : heapOption.text();
  }

  public @Nullable Long statedHeapMb() {
    return heapOption == null ? null : heapOption.megabytes();
  }

  /** The stated heap, or else the one that Hadoop gives the task. */
  public @Nullable Long heapMb() {
    if (heapOption != null || optionsAreHidden() || kind == Kind.MASTER) {
      return statedHeapMb();
    }
    if (job.hadoop() < 3) {
      return isSet(optionsKey) ? null : OLD_DEFAULT_HEAP_MB;
    }
    Long memory = memoryMb();
    Double ratio = heapRatio();
    if (memory == null || ratio == null) {
      return null;
    }
    return (long)
        Math.ceil(
            (float) memory.longValue()
                * (ratio > 1 || ratio < 0 ? DEFAULT_HEAP_RATIO : ratio.floatValue()));
  }

  public @Nullable Long maxMemoryMb() {
    return schedulerLimit("yarn.scheduler.maximum-allocation-mb");
  }

  public @Nullable Long maxCores() {
    return schedulerLimit("yarn.scheduler.maximum-allocation-vcores");
  }

  /** What YARN grants: the request, raised to the cluster's minimum and rounded up to its step. */
  public @Nullable Long grantedMb() {
    Long minimum = schedulerLimit("yarn.scheduler.minimum-allocation-mb");
    Long step = schedulerLimit("yarn.scheduler.increment-allocation-mb");
    String scheduler = job.resolved().configuration().text("yarn.resourcemanager.scheduler.class");
    if (scheduler == null ? step == null : !scheduler.contains("FairScheduler")) {
      step = minimum;
    }
    Long memory = step == null || step <= 0 ? null : memoryMb();
    if (step == null || memory == null) {
      return null;
    }
    long rounded = (Math.max(memory, requireNonNullElse(minimum, 0L)) + step - 1) / step * step;
    return Math.min(rounded, Math.max(memory, requireNonNullElse(maxMemoryMb(), rounded)));
  }

  /** Rewrites the {@code -Xmx}, or gives null if there is none or the options hold a variable. */
  public @Nullable Change setHeap(long megabytes) {
    String options = javaOptions().property().value();
    if (heapOption == null || options == null || !options.equals(javaOptions().text())) {
      return null;
    }
    String resized = heapOption.replaceIn(options, HeapOption.MAXIMUM + megabytes + "m");
    // The JVM refuses to start with an initial heap above its maximum.
    HeapOption initial = HeapOption.lastIn(resized, HeapOption.INITIAL);
    if (initial != null && requireNonNullElse(initial.megabytes(), 0L) > megabytes) {
      resized = initial.replaceIn(resized, HeapOption.INITIAL + megabytes + "m");
    }
    return javaOptions().set(resized);
  }

  /** Writes an {@code -Xmx} such as {@code 1.5g} as the JVM needs it. */
  public Change respellHeap() {
    Long bytes =
        heapOption == null
            ? null
            : Quantities.size(heapOption.text().substring(HeapOption.MAXIMUM.length()));
    // A bare number is bytes to the JVM, and was most likely meant as megabytes.
    boolean lacksUnit =
        bytes != null
            && bytes > 1
            && bytes < 1 << 20
            && requireNonNull(heapOption).text().matches("-Xmx\\d+");
    Change change =
        (bytes == null || (!lacksUnit && bytes < 2 << 20))
            ? null
            : setHeap(lacksUnit ? bytes : bytes >> 20);
    return change == null
        ? job.advise("write the heap size as in -Xmx1536m")
        : change.safeIf(!lacksUnit);
  }

  /** A job cannot set the scheduler's limits, so in a job they state nothing. */
  private @Nullable Long schedulerLimit(String key) {
    Property property = job.resolved().configuration().get(key);
    return property == null || (property.isOwn() && job.extent() != Extent.DEFAULTS)
        ? null
        : job.setting(key).number();
  }

  private @Nullable Double heapRatio() {
    return job.setting("mapreduce.job.heap.memory-mb.ratio").decimal();
  }

  private boolean optionsAreHidden() {
    return isSet(optionsKey) && javaOptions().text() == null;
  }

  private boolean isSet(String key) {
    return job.resolved().configuration().has(key);
  }

  /** A heap that is not stated, in a job that the file shows only a part of. */
  @Override
  public @Nullable String assumption() {
    return heapOption == null && job.extent() != Extent.WHOLE
        ? "that no -Xmx is set elsewhere"
        : null;
  }
}
