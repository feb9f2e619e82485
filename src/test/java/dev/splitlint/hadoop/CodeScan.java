package dev.splitlint.hadoop;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** What the bytecode of one release does with constant strings. */
final class CodeScan {
  private static final String CONFIGURATION = "org/apache/hadoop/conf/Configuration.";
  private static final Pattern ACCESSOR =
      Pattern.compile(CONFIGURATION + "(get|set|unset)\\w*\\(Ljava/lang/String;.*");

  /** Constants and literals, whatever they are for. */
  final Set<String> strings = new HashSet<>();

  /** Those that code loads, other than to register a deprecation. */
  final Set<String> used = new HashSet<>();

  /** Each deprecated name's new names. */
  final Map<String, List<String>> deprecations = new HashMap<>();

  /** The parameters that each string or parameter is passed to. */
  private final Map<String, Set<String>> passedTo = new HashMap<>();

  /** The methods of {@code Configuration} that take each string or parameter as their key. */
  private final Map<String, Set<String>> accessors = new HashMap<>();

  private final Map<String, Set<String>> staticFields = new HashMap<>();
  private final Map<String, String> superclasses = new HashMap<>();
  private final Set<String> methods = new HashSet<>();

  CodeScan(List<ClassNode> classes) throws AnalyzerException {
    // A method may use the constants, or inherit the methods, of a class that comes after its own.
    for (ClassNode type : classes) {
      declare(type);
    }
    for (ClassNode type : classes) {
      for (MethodNode method : type.methods) {
        scan(type, method);
      }
    }
  }

  /** The methods of {@code Configuration} that a key reaches, directly or through other methods. */
  Set<String> accessorsOf(String key) {
    Set<String> found = new TreeSet<>();
    Set<String> seen = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(List.of(key));
    while (!pending.isEmpty()) {
      String carrier = pending.pop();
      if (seen.add(carrier)) {
        found.addAll(accessors.getOrDefault(carrier, Set.of()));
        pending.addAll(passedTo.getOrDefault(carrier, Set.of()));
      }
    }
    return found;
  }

  private void declare(ClassNode type) throws AnalyzerException {
    superclasses.put(type.name, type.superName);
    for (FieldNode field : type.fields) {
      if (field.value instanceof String constant) {
        strings.add(StringFlow.unshaded(constant));
      }
    }
    for (MethodNode method : type.methods) {
      methods.add(type.name + "." + method.name + method.desc);
      if (method.name.equals("<clinit>")) {
        scan(type, method);
      }
    }
  }

  /** Most methods cannot touch a key, and skipping them saves most of the time. */
  private static boolean mayHoldKey(MethodNode method) {
    for (AbstractInsnNode insn : method.instructions) {
      if ((insn instanceof LdcInsnNode literal
              && literal.cst instanceof String text
              && text.contains("."))
          || (insn instanceof FieldInsnNode field
              && insn.getOpcode() == Opcodes.GETSTATIC
              && field.desc.endsWith("/String;"))) {
        return true;
      }
    }
    return method.desc.lastIndexOf("/String;", method.desc.indexOf(')')) >= 0;
  }

  private void scan(ClassNode type, MethodNode method) throws AnalyzerException {
    if (!mayHoldKey(method)) {
      return;
    }
    Frame<BasicValue>[] frames =
        new Analyzer<>(new StringFlow(staticFields)).analyze(type.name, method);
    String caller = type.name + "." + method.name + method.desc;
    List<String> loaded = new ArrayList<>();
    List<String> arrayItems = new ArrayList<>();
    for (AbstractInsnNode insn : method.instructions) {
      Frame<BasicValue> frame = frames[method.instructions.indexOf(insn)];
      if (frame == null) {
        continue;
      }
      if (insn instanceof LdcInsnNode literal && literal.cst instanceof String text) {
        strings.add(StringFlow.unshaded(text));
        loaded.add(StringFlow.unshaded(text));
      } else if (insn.getOpcode() == Opcodes.ANEWARRAY) {
        arrayItems.clear();
      } else if (insn.getOpcode() == Opcodes.AASTORE) {
        arrayItems.addAll(fromTop(frame, 0));
      } else if (insn instanceof FieldInsnNode field && insn.getOpcode() == Opcodes.PUTSTATIC) {
        store(field, fromTop(frame, 0));
      } else if (insn instanceof MethodInsnNode call && registersDeprecation(call)) {
        deprecate(call, frame, arrayItems).forEach(loaded::remove);
      } else if (insn instanceof MethodInsnNode call && call.desc.contains("String;")) {
        pass(caller, call, frame);
      }
    }
    used.addAll(loaded);
  }

  private void store(FieldInsnNode field, Set<String> values) {
    if (!values.isEmpty() && values.stream().noneMatch(CodeScan::isParameter)) {
      staticFields.put(StringFlow.nameOf(field), values);
      strings.addAll(values);
    }
  }

  private static boolean registersDeprecation(MethodInsnNode call) {
    return call.desc.startsWith("(Ljava/lang/String;")
        && (call.owner.endsWith("$DeprecationDelta") || call.name.equals("addDeprecation"));
  }

  /** Records a deprecation, and returns the names in it. */
  private List<String> deprecate(
      MethodInsnNode call, Frame<BasicValue> frame, List<String> arrayItems) {
    int last = Type.getArgumentCount(call.desc) - 1;
    List<String> newNames =
        List.copyOf(call.desc.contains("[") ? arrayItems : fromTop(frame, last - 1));
    List<String> names = new ArrayList<>(newNames);
    for (String oldName : fromTop(frame, last)) {
      if (!isParameter(oldName) && !newNames.isEmpty()) {
        deprecations.putIfAbsent(oldName, newNames);
        names.add(oldName);
      }
    }
    return names;
  }

  private void pass(String caller, MethodInsnNode call, Frame<BasicValue> frame) {
    Type[] parameters = Type.getArgumentTypes(call.desc);
    String callee = declarationOf(call);
    boolean isAccessor = callee.startsWith(CONFIGURATION) && ACCESSOR.matcher(callee).matches();
    int slot = call.getOpcode() == Opcodes.INVOKESTATIC ? 0 : 1;
    for (int i = 0; i < parameters.length; slot += parameters[i++].getSize()) {
      for (String value : fromTop(frame, parameters.length - 1 - i)) {
        String carrier = isParameter(value) ? caller + value : value;
        if (!isAccessor) {
          add(passedTo, carrier, callee + StringFlow.PARAMETER + slot);
        } else if (i == 0) {
          add(accessors, carrier, call.name);
          strings.add(value);
          used.add(value);
        }
      }
    }
  }

  /** The method that a call names, in the class that it is inherited from. */
  private String declarationOf(MethodInsnNode call) {
    String signature = "." + call.name + call.desc;
    String owner = call.owner;
    while (!methods.contains(owner + signature) && superclasses.containsKey(owner)) {
      owner = superclasses.get(owner);
    }
    return owner + signature;
  }

  private static boolean isParameter(String value) {
    return value.startsWith(StringFlow.PARAMETER);
  }

  private static Set<String> fromTop(Frame<BasicValue> frame, int depth) {
    return StringFlow.choices(frame.getStack(frame.getStackSize() - 1 - depth));
  }

  private static void add(Map<String, Set<String>> map, String key, String value) {
    map.computeIfAbsent(key, unused -> new HashSet<>()).add(value);
  }
}
