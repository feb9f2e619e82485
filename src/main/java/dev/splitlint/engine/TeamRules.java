package dev.splitlint.engine;

import static java.util.Objects.requireNonNull;

import dev.splitlint.source.Hashes;
import dev.splitlint.source.SourceFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Loads a team's rules: from memory, else from the cache, else by compiling them. */
final class TeamRules {
  private static final String JAVA_PACKAGE = "splitlint.team";
  private static final int KEPT_IN_MEMORY = 8;

  /** Lets a long-lived process skip loading rules that have not changed. The eldest goes first. */
  private static final Map<String, RuleBase> LOADED = new LinkedHashMap<>();

  private TeamRules() {}

  static synchronized RuleBase load(List<SourceFile> sources, RuleCache cache) {
    List<String> parts = new ArrayList<>(List.of(BuiltInRules.build()));
    sources.forEach(source -> parts.add(source.text()));
    String key = Hashes.of(parts);
    List<String> names = sources.stream().map(SourceFile::name).toList();
    RuleBase base = LOADED.remove(key + names);
    if (base == null) {
      Map<String, byte[]> files = cache.read(key);
      if (files == null) {

        synchronized (RuleBase.STARTING) {
          files = RuleCompiler.compile(sources, JAVA_PACKAGE, each -> true);
        }
        cache.write(key, files);
      }
      base =
          new RuleBase(
              RuleIndex.fromBytes(requireNonNull(files.get(RuleIndex.FILE_NAME))),
              names,
              new Classes(files),
              false);
    }
    LOADED.put(key + names, base);
    if (LOADED.size() > KEPT_IN_MEMORY) {
      LOADED.remove(LOADED.keySet().iterator().next());
    }
    return base;
  }

  private static final class Classes extends ClassLoader {
    private final Map<String, byte[]> files;

    Classes(Map<String, byte[]> files) {
      super(TeamRules.class.getClassLoader());
      this.files = files;
    }

    /** Asking the parent first would search the whole jar, and throw, for each generated class. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve)
        throws ClassNotFoundException {
      byte[] bytes = files.get(name.replace('.', '/') + ".class");
      if (bytes == null) {
        return super.loadClass(name, resolve);
      }
      Class<?> loaded = findLoadedClass(name);
      return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }
  }
}
