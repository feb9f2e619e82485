package dev.splitlint.hadoop;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;

/** Follows constant strings through one method: into locals, across branches and concatenation. */
final class StringFlow extends BasicInterpreter {
  /** Starts the stand-in for a parameter's value. The slot of its local variable follows. */
  static final String PARAMETER = "\0";

  static final String SHADED = "org.apache.hadoop.shaded.";

  private static final String BUILDER = "java/lang/StringBuilder";
  private static final String RECIPE_ARGUMENT = "\1";

  /** Ends the analysis of a loop that keeps appending. */
  private static final int MAX_CHOICES = 16;

  private final Map<String, Set<String>> staticFields;

  /** Takes the values of computed constants, by {@link #nameOf} their field. */
  StringFlow(Map<String, Set<String>> staticFields) {
    super(Opcodes.ASM9);
    this.staticFields = staticFields;
  }

  static String nameOf(FieldInsnNode field) {
    return field.owner + "." + field.name;
  }

  /** Undoes the client jars' shading, which takes some {@code io.*} keys for package names. */
  static String unshaded(String text) {
    return text.replace(SHADED, "");
  }

  /** The strings that a value is known to hold on some path. */
  static Set<String> choices(BasicValue value) {
    return value instanceof Strings strings ? strings.choices : Set.of();
  }

  @Override
  public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
    return type.equals(Type.getType(String.class))
        ? new Strings(Set.of(PARAMETER + local))
        : newValue(type);
  }

  @Override
  public BasicValue newOperation(AbstractInsnNode insn) throws AnalyzerException {
    if (insn instanceof LdcInsnNode literal && literal.cst instanceof String text) {
      return new Strings(Set.of(unshaded(text)));
    }
    if (insn instanceof TypeInsnNode created && created.desc.equals(BUILDER)) {
      return new Strings(Set.of(""));
    }
    if (insn instanceof FieldInsnNode field && staticFields.containsKey(nameOf(field))) {
      return new Strings(staticFields.get(nameOf(field)));
    }
    return super.newOperation(insn);
  }

  @Override
  public BasicValue naryOperation(AbstractInsnNode insn, List<? extends BasicValue> values)
      throws AnalyzerException {
    if (insn instanceof MethodInsnNode call && call.owner.equals(BUILDER)) {
      if (call.name.equals("append")) {
        return new Strings(joined(choices(values.get(0)), choices(values.get(1))));
      }
      if (call.name.equals("toString")) {
        return values.get(0);
      }
    }
    if (insn instanceof InvokeDynamicInsnNode call && call.name.equals("makeConcatWithConstants")) {
      String[] literals = unshaded((String) call.bsmArgs[0]).split(RECIPE_ARGUMENT, -1);
      Set<String> texts = Set.of(literals[0]);
      for (int i = 0; i < values.size(); i++) {
        texts = joined(joined(texts, choices(values.get(i))), Set.of(literals[i + 1]));
      }
      return new Strings(texts);
    }
    return super.naryOperation(insn, values);
  }

  @Override
  public BasicValue merge(BasicValue known, BasicValue other) {
    if (!known.isReference() || !other.isReference()) {
      return known.getType() != null && known.getType().equals(other.getType())
          ? known
          : BasicValue.UNINITIALIZED_VALUE;
    }
    if (choices(known).containsAll(choices(other)) || choices(known).size() >= MAX_CHOICES) {
      return known;
    }
    Set<String> both = new TreeSet<>(choices(known));
    both.addAll(choices(other));
    return new Strings(both);
  }

  private static Set<String> joined(Set<String> heads, Set<String> tails) {
    return heads.stream()
        .flatMap(head -> tails.stream().map(head::concat))
        .filter(text -> !text.contains(PARAMETER))
        .sorted()
        .limit(MAX_CHOICES)
        .collect(Collectors.toSet());
  }

  private static final class Strings extends BasicValue {
    /** Not the type of other references, which {@code BasicValue.equals} would take this for. */
    private static final Type STRING = Type.getType(String.class);

    private final Set<String> choices;

    Strings(Set<String> choices) {
      super(STRING);
      this.choices = choices;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Strings strings && choices.equals(strings.choices);
    }

    @Override
    public int hashCode() {
      return choices.hashCode();
    }
  }
}
