package dev.splitlint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.source.SourceFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Predicate;
import org.drools.codegen.common.GeneratedFile;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.lang.descr.CompositePackageDescr;
import org.drools.model.codegen.execmodel.PackageSources;
import org.drools.model.codegen.tool.ExplicitCanonicalModelCompiler;
import org.kie.internal.builder.KnowledgeBuilderConfiguration;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.ResultSeverity;
import org.kie.internal.builder.conf.PropertySpecificOption;
import org.kie.memorycompiler.JavaCompilerSettings;
import org.kie.memorycompiler.JavaConfiguration;
import org.kie.memorycompiler.KieMemoryCompiler;

/**
 * Compiles DRL to classes: the built-in rules when splitlint is built, and a team's on first use.
 */
final class RuleCompiler {
  private RuleCompiler() {}

  /** The class files and the {@link RuleIndex}, by path. */
  static Map<String, byte[]> compile(
      List<SourceFile> sources, String javaPackage, Predicate<RuleCase> included) {
    List<DrlFile> files = new ArrayList<>();
    for (SourceFile source : sources) {
      files.add(DrlFile.parse(source, files.size(), javaPackage));
    }
    refuseRepeats(files);
    try {
      return generate(files.stream().map(file -> file.keeping(included)).toList(), javaPackage);
    } catch (RuntimeException e) {
      throw CompileErrors.locate(sources, javaPackage, e);
    }
  }

  static Map<String, byte[]> generate(List<DrlFile> files, String javaPackage) {
    CompositePackageDescr all = new CompositePackageDescr(javaPackage);
    files.forEach(file -> all.addPackageDescr(file.resource(), file.descr()));
    ExplicitCanonicalModelCompiler<PackageSources> compiler =
        ExplicitCanonicalModelCompiler.of(
            List.of(all),
            configuration().as(KnowledgeBuilderConfigurationImpl.KEY),
            PackageSources::dumpSources);
    compiler.process();
    if (compiler.getBuildResults().hasErrors()) {
      throw new IllegalArgumentException(
          compiler
              .getBuildResults()
              .getResults(ResultSeverity.ERROR)
              .iterator()
              .next()
              .getMessage());
    }
    List<GeneratedFile> generated = new ArrayList<>();
    List<String> models = new ArrayList<>();
    for (PackageSources sources : compiler.getPackageSources()) {
      sources.collectGeneratedFiles(generated);
      models.addAll(sources.getModelNames());
    }
    Map<String, byte[]> output = new LinkedHashMap<>(compileJava(generated));
    List<String> names = files.stream().map(file -> file.file().name()).toList();
    List<RuleCase> cases = files.stream().flatMap(file -> file.cases().stream()).toList();
    output.put(
        RuleIndex.FILE_NAME,
        new RuleIndex(UUID.randomUUID().toString(), models, names, cases).toBytes());
    return output;
  }

  static KnowledgeBuilderConfiguration configuration() {
    KnowledgeBuilderConfiguration configuration =
        KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(
            RuleCompiler.class.getClassLoader());
    // Facts never change, so tracking which properties a rule watches would only slow the start.
    configuration.setOption(PropertySpecificOption.DISABLED);
    return configuration;
  }

  /** Uses the Eclipse compiler that Drools ships, so that a JRE is enough. */
  private static Map<String, byte[]> compileJava(List<GeneratedFile> generated) {
    Map<String, String> java = new TreeMap<>();
    for (GeneratedFile file : generated) {
      java.put(
          file.relativePath().replaceFirst("\\.java$", "").replace('/', '.'),
          new String(file.contents(), UTF_8));
    }
    JavaCompilerSettings settings = new JavaCompilerSettings();
    settings.setSourceVersion("17");
    settings.setTargetVersion("17");
    settings.setSourceEncoding("UTF-8");
    Map<String, byte[]> classes = new TreeMap<>();
    KieMemoryCompiler.compileNoLoad(
            java,
            RuleCompiler.class.getClassLoader(),
            settings,
            JavaConfiguration.CompilerType.ECLIPSE)
        .forEach((name, bytes) -> classes.put(name.replace('.', '/') + ".class", bytes));
    return classes;
  }

  private static void refuseRepeats(List<DrlFile> files) {
    Map<String, DrlFile> fileOfId = new HashMap<>();
    Set<String> names = new HashSet<>();
    for (DrlFile file : files) {
      for (RuleCase each : file.cases()) {
        String id = RuleCase.idOf(each.name());
        DrlFile first = fileOfId.computeIfAbsent(id, unused -> file);
        if (!first.file().path().equals(file.file().path())) {
          throw DrlFile.failure(
              file.file(),
              each.line(),
              "duplicate rule id " + id + ": " + first.file().name() + " has it too.");
        }
        if (!names.add(each.name())) {
          throw DrlFile.failure(
              file.file(),
              each.line(),
              "duplicate rule id " + id + ". Name a further case \"" + id + ": CASE\".");
        }
      }
    }
  }
}
