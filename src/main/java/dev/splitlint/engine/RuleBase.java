package dev.splitlint.engine;

import dev.splitlint.model.Facts;
import dev.splitlint.model.Job;
import dev.splitlint.model.Options;
import dev.splitlint.source.SplitlintException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.function.Predicate;
import org.drools.base.base.ClassObjectType;
import org.drools.core.impl.InternalRuleBase;
import org.drools.core.impl.RuleBaseFactory;
import org.drools.core.reteoo.ObjectTypeNode;
import org.drools.kiesession.session.StatefulKnowledgeSessionImpl;
import org.drools.model.DSL;
import org.drools.model.Model;
import org.drools.model.impl.ModelImpl;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/** Compiled rules, ready to run. Each job has a session to itself, so its facts meet no other's. */
final class RuleBase {
  static final String REPORT_GLOBAL = "report";

  /** Held while Drools builds or compiles, so that its static initialisers never race. */
  static final Object STARTING = new Object();

  private final RuleIndex index;
  private final List<String> fileNames;
  private final boolean builtIn;
  private final Map<String, RuleCase> cases = new HashMap<>();
  private final KieBase base;
  private final Set<Class<?>> matchedTypes = new HashSet<>();
  private final Deque<StatefulKnowledgeSessionImpl> idleSessions = new ConcurrentLinkedDeque<>();

  RuleBase(RuleIndex index, List<String> fileNames, ClassLoader classes, boolean builtIn) {
    this.index = index;
    this.fileNames = fileNames;
    this.builtIn = builtIn;
    index.cases().forEach(each -> cases.put(each.name(), each));
    List<Model> models = new ArrayList<>(List.of(factTypes()));
    try {
      for (String name : index.models()) {
        models.add(classes.loadClass(name).asSubclass(Model.class).getConstructor().newInstance());
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("The compiled rules cannot be loaded", e);
    }
    base = build(models, classes);
    for (ObjectTypeNode node : ((InternalRuleBase) base).getRete().getObjectTypeNodes()) {
      if (node.getObjectType() instanceof ClassObjectType matched) {
        Facts.TYPES.stream()
            .filter(matched.getClassType()::isAssignableFrom)
            .forEach(matchedTypes::add);
      }
    }
  }

  private static KieBase build(List<Model> models, ClassLoader classes) {
    synchronized (STARTING) {
      return KieBaseBuilder.createKieBaseFromModel(
          models, RuleBaseFactory.newKnowledgeBaseConfiguration(null, classes));
    }
  }

  /** Says that a fact changes as a whole, as the compiler assumed. */
  private static Model factTypes() {
    ModelImpl model = new ModelImpl("facts");
    for (Class<?> type : Facts.TYPES) {
      model.addTypeMetaData(DSL.typeMetaData(type).addAnnotation("classReactive"));
    }
    return model;
  }

  RuleIndex index() {
    return index;
  }

  /** Takes Drools through building a base and running a session, with no rules. */
  static void warmUpEngine() {
    synchronized (STARTING) {
      KieSession session =
          build(List.of(factTypes()), RuleBase.class.getClassLoader()).newKieSession();
      session.insert(REPORT_GLOBAL);
      session.fireAllRules();
      session.dispose();
    }
  }

  void warmUp() {
    if (idleSessions.isEmpty()) {
      idleSessions.push(newSession());
    }
  }

  /** Runs the rules that are {@code active} over one job, and adds what they report. */
  void run(Job job, List<Options> options, Predicate<String> active, List<Flagged> flagged) {
    StatefulKnowledgeSessionImpl session = idleSessions.poll();
    if (session == null) {
      session = newSession();
    }
    List<Object> facts = Facts.of(job, options, matchedTypes);
    Firing firing = new Firing(cases, active, facts.size(), flagged);
    try {
      session.setGlobal(REPORT_GLOBAL, firing);
      for (Object fact : facts) {
        if (matchedTypes.contains(fact.getClass())) {
          session.insert(fact);
        }
      }
      session.fireAllRules(firing);
    } catch (RuntimeException | StackOverflowError e) {
      throw failure(e, firing, job);
    }
    session.reset();
    idleSessions.push(session);
  }

  private StatefulKnowledgeSessionImpl newSession() {
    // Under ThreadSafeOption.NO all sessions would share each consequence's argument array.
    return (StatefulKnowledgeSessionImpl) base.newKieSession();
  }

  private RuntimeException failure(Throwable thrown, Firing firing, Job job) {
    RuleCase culprit = firing.current();
    Throwable cause = thrown;
    for (Throwable each = thrown; each != null; each = each.getCause()) {
      if (each instanceof SplitlintException known) {
        return known;
      }
      // A condition that throws names its rule only in the message.
      for (RuleCase candidate : index.cases()) {
        culprit =
            String.valueOf(each.getMessage()).contains("\"" + candidate.name() + "\"")
                ? candidate
                : culprit;
      }
      cause = each;
    }
    String rule =
        culprit == null
            ? "a rule"
            : fileNames.get(culprit.source())
                + ":"
                + culprit.line()
                + ": rule "
                + RuleCase.idOf(culprit.name());
    String what =
        cause instanceof Firing.Runaway
            ? "it keeps firing itself, and was stopped"
            : cause.toString();
    String message =
        rule
            + " failed on job "
            + job.name()
            + " ("
            + job.span().place()
            + "): "
            + job.span().file().secrets().hideIn(what);
    return builtIn
        ? new SplitlintException(message, thrown)
        : new BrokenRuleException(message, thrown);
  }
}
