package dev.splitlint.ruletest;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.splitlint.model.Change;
import dev.splitlint.model.Facts;
import dev.splitlint.model.Field;
import dev.splitlint.model.Job;
import dev.splitlint.model.Located;
import dev.splitlint.model.Options;
import dev.splitlint.model.Plan;
import dev.splitlint.model.Setting;
import dev.splitlint.model.Task;
import dev.splitlint.source.Secrets;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One fact as a rule's author needs to see it. It is read by reflection, so it cannot drift from
 * what DRL sees.
 */
public record FactDump(String type, Map<String, @Nullable Object> properties) {
  private static final Set<String> NOT_PROPERTIES =
      Set.of("toString", "hashCode", "span", "subject", "assumption", "job", "input");

  public static List<FactDump> of(Job job, List<Options> options) {
    Secrets secrets = job.span().file().secrets();
    return Facts.of(job, options, Set.copyOf(Facts.TYPES)).stream()
        .map(fact -> of(fact, secrets))
        .toList();
  }

  private static FactDump of(Object fact, Secrets secrets) {
    boolean secret =
        (fact instanceof Setting || fact instanceof Field)
            && Secrets.isSecretName(((Located) fact).subject());
    Map<String, @Nullable Object> properties = new TreeMap<>();
    for (Method method : fact.getClass().getDeclaredMethods()) {
      if (isProperty(method)) {
        Object value = read(method, fact);
        boolean revealing =
            secret
                && value != null
                && List.of("text", "texts", "number", "decimal", "flag").contains(method.getName());
        properties.put(method.getName(), revealing ? "***" : plain(value, secrets));
      }
    }
    return new FactDump(fact.getClass().getSimpleName(), properties);
  }

  private static boolean isProperty(Method method) {
    return Modifier.isPublic(method.getModifiers())
        && !Modifier.isStatic(method.getModifiers())
        && method.getParameterCount() == 0
        && !NOT_PROPERTIES.contains(method.getName())
        && !List.of(Change.class, Plan.class, Task.class).contains(method.getReturnType());
  }

  private static @Nullable Object read(Method method, Object fact) {
    try {
      return method.invoke(fact);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Cannot read " + method, e);
    }
  }

  private static @Nullable Object plain(@Nullable Object value, Secrets secrets) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return value;
    }
    return value instanceof Enum<?> constant ? constant : secrets.hideIn(value.toString());
  }

  /** As a pattern that would match it. Properties that are null or false are left out. */
  public String asPattern() {
    StringJoiner pattern = new StringJoiner(", ", type + "(", ")");
    properties.forEach(
        (name, value) -> {
          if (value instanceof Enum<?> constant) {
            pattern.add(
                name
                    + " == "
                    + constant.getDeclaringClass().getSimpleName()
                    + "."
                    + constant.name());
          } else if (value instanceof Boolean flag
              && !name.equals("flag")
              && !name.equals("agrees")) {
            if (flag) {
              pattern.add(name);
            }
          } else if (value != null) {
            pattern.add(name + " == " + (value instanceof String ? "\"" + value + "\"" : value));
          }
        });
    return pattern.toString();
  }

  public void writeTo(JsonGenerator json) throws IOException {
    json.writeStartObject();
    json.writeStringField("fact", type);
    for (Map.Entry<String, @Nullable Object> property : properties.entrySet()) {
      json.writeFieldName(property.getKey());
      json.writeObject(
          property.getValue() instanceof Enum<?> constant ? constant.name() : property.getValue());
    }
    json.writeEndObject();
  }
}
