package dev.splitlint.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/**
 * Declares a command's arguments to picocli. Its annotations would do the same, but reading them
 * costs a tenth of a short run.
 */
final class Arguments {
  private final CommandSpec command;

  /** One argument, whose value can be had once the command line is parsed. */
  static final class Given<T> {
    private final ArgSpec argument;

    private Given(ArgSpec argument) {
      this.argument = argument;
    }

    /**
     * The value of an argument that is present, as a required one or one with a default always is.
     */
    T get() {
      return argument.getValue();
    }

    boolean isPresent() {
      return orNull() != null;
    }

    @Nullable T orNull() {
      return argument.getValue();
    }
  }

  Arguments(CommandSpec command, String description) {
    this.command = command;
    command.usageMessage().description(description).synopsisSubcommandLabel("COMMAND");
    command.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
  }

  CommandSpec command() {
    return command;
  }

  /** Several names are separated by spaces. */
  Given<Boolean> flag(String names, String description) {
    return add(
        OptionSpec.builder(names.split(" ", -1))
            .type(boolean.class)
            .initialValue(false)
            .description(description));
  }

  <T> Given<T> option(
      String name, String label, Class<T> type, @Nullable T byDefault, String description) {
    return add(valued(name, label, description).type(type).initialValue(byDefault));
  }

  <T> Given<T> required(String name, String label, Class<T> type, String description) {
    return add(valued(name, label, description).type(type).required(true));
  }

  <T> Given<List<T>> repeated(String name, String label, Class<T> type, String description) {
    return add(
        valued(name, label, description)
            .type(List.class)
            .auxiliaryTypes(type)
            .initialValue(new ArrayList<T>()));
  }

  <K, V> Given<Map<K, V>> pairs(
      String name, String label, Class<K> keys, Class<V> values, String description) {
    return add(
        valued(name, label, description)
            .type(Map.class)
            .auxiliaryTypes(keys, values)
            .initialValue(new LinkedHashMap<K, V>()));
  }

  /** The next positional argument. */
  <T> Given<T> parameter(String label, Class<T> type, boolean required, String description) {
    return add(
        PositionalParamSpec.builder()
            .index("" + command.positionalParameters().size())
            .arity(required ? "1" : "0..1")
            .required(required)
            .paramLabel(label)
            .type(type)
            .description(description));
  }

  /**
   * Any number of paths. Each run is taken at once: matched one by one, 10,000 cost over 100 ms.
   */
  Given<List<Path>> paths(String description) {
    return add(
        PositionalParamSpec.builder()
            .arity("0..*")
            .paramLabel("PATH")
            .type(List.class)
            .auxiliaryTypes(Path.class)
            .initialValue(new ArrayList<Path>())
            .description(description)
            .parameterConsumer(
                (words, parameter, unused) -> {
                  List<Path> paths = parameter.getValue();
                  do {
                    if (words.peek().isEmpty()) {
                      throw new ParameterException(
                          command.commandLine(),
                          "A path is empty. Write . for the current folder.");
                    }
                    paths.add(Path.of(words.pop()));
                  } while (!words.isEmpty() && !words.peek().startsWith("-"));
                }));
  }

  private static OptionSpec.Builder valued(String name, String label, String description) {
    return OptionSpec.builder(name).paramLabel(label).description(description);
  }

  private <T> Given<T> add(OptionSpec.Builder builder) {
    OptionSpec option = builder.build();
    command.addOption(option);
    return new Given<>(option);
  }

  private <T> Given<T> add(PositionalParamSpec.Builder builder) {
    PositionalParamSpec parameter = builder.build();
    command.addPositional(parameter);
    return new Given<>(parameter);
  }
}
