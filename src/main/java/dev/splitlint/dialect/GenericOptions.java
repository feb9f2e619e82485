package dev.splitlint.dialect;

import dev.splitlint.hadoop.Catalog;
import dev.splitlint.hadoop.Keys;
import dev.splitlint.job.Origin;
import dev.splitlint.job.Property;
import dev.splitlint.job.Slot;
import dev.splitlint.job.StrayOption;
import dev.splitlint.job.Traits;
import dev.splitlint.source.Edit;
import dev.splitlint.tree.Templates;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads {@code -D} as {@code GenericOptionsParser} does: only ahead of the job's own arguments. */
final class GenericOptions {
  private static final Set<String> WITH_VALUE =
      Set.of("-conf", "-fs", "-jt", "-files", "-libjars", "-archives", "-tokenCacheFile");

  /** Commands whose next word names a program or a subcommand. */
  private static final Set<String> LAUNCHERS = Set.of("hadoop", "yarn", "mapred", "sqoop");

  private static final Set<String> WRAPPERS = Set.of("sudo", "env", "exec", "time", "nohup");

  private final JobDraft job;
  private final List<Argument> arguments;

  GenericOptions(JobDraft job, List<Argument> arguments) {
    this.job = job;
    this.arguments = arguments;
  }

  /** Whether a command starts a Hadoop tool, whose arguments are known to go to that parser. */
  static boolean launchesHadoop(List<Argument> command) {
    return !command.isEmpty()
        && (LAUNCHERS.contains(program(command.get(0))) || isStreaming(command.get(0).text()));
  }

  /** A command without the {@code sudo -u hdfs} or {@code NAME=value} in front of it. */
  static List<Argument> unwrapped(List<Argument> command) {
    String first = command.isEmpty() ? "" : command.get(0).text();
    if (WRAPPERS.contains(first) || (first.contains("=") && !first.startsWith("-"))) {
      for (int index = 1; index < command.size(); index++) {
        List<Argument> rest = command.subList(index, command.size());
        if (!command.get(index - 1).text().equals("-u")
            && !rest.get(0).text().contains("=")
            && launchesHadoop(rest)) {
          return rest;
        }
      }
    }
    return command;
  }

  static boolean isStreaming(@Nullable String jarOrCommand) {
    return jarOrCommand != null && jarOrCommand.contains("hadoop-streaming");
  }

  /** Adds the options to the job. Unless {@code orderMatters}, every one is taken to apply. */
  void read(boolean orderMatters) {
    Argument jobArgument = null;
    for (int index = skipCommand(); index < arguments.size(); index++) {
      Argument argument = arguments.get(index);
      String text = argument.text();
      if (text.startsWith("-D")) {
        boolean apart = text.equals("-D") && index + 1 < arguments.size();
        option(argument, apart ? arguments.get(++index) : argument, jobArgument, orderMatters);
      } else if (text.equals("-jobconf") && index + 1 < arguments.size()) {
        // Streaming reads this one itself, wherever it stands.
        option(argument, arguments.get(++index), null, false);
        jobArgument = jobArgument == null && orderMatters ? argument : jobArgument;
      } else if (text.equals("--")) {
        // The rest is another command's.
        return;
      } else if (WITH_VALUE.contains(text.startsWith("--") ? text.substring(1) : text)) {
        index++;
      } else if (jobArgument == null && orderMatters && isJobArgument(argument)) {
        jobArgument = argument;
      }
      if (text.equals("-inputformat") && index + 1 < arguments.size()) {
        job.traits(new Traits(null, null, arguments.get(index + 1).text(), null, null, null));
      } else if (index + 1 < arguments.size()) {
        streamingReducers(argument, arguments.get(index + 1));
      }
    }
  }

  /** Streaming's own flags beat {@code -D}. */
  private void streamingReducers(Argument flag, Argument value) {
    boolean none = flag.text().equals("-reducer") && value.text().equals("NONE");
    if (none || flag.text().equals("-numReduceTasks")) {
      Slot slot = Slot.readOnly(job.reading().tree().file().span(flag.start(), value.end()));
      String count = none ? "0" : value.isUnknown() ? null : value.text();
      job.add(
          Property.of(
              Keys.REDUCES, count, Origin.JOB, flag.start() + 1, Property.Force.NORMAL, slot));
    }
  }

  private static boolean isJobArgument(Argument argument) {
    String text = argument.text();
    boolean joinedGeneric =
        WITH_VALUE.stream()
            .anyMatch(
                option -> text.startsWith(option + "=") || text.startsWith("-" + option + "="));
    return !joinedGeneric && (!argument.isUnknown() || text.startsWith("-") || text.contains("/"));
  }

  private void option(
      Argument flag, Argument pair, @Nullable Argument jobArgument, boolean orderMatters) {
    String text =
        flag.start() == pair.start() && flag.text().length() > 2
            ? pair.text().substring(2)
            : pair.text();
    int equals = text.indexOf('=');
    String name = (equals < 0 ? text : text.substring(0, equals)).trim();
    String value = text.substring(equals + 1);
    OptionSlot slot =
        new OptionSlot(job.reading().tree(), flag, pair, name, equals < 0 ? "" : value);
    if (equals >= 0 && jobArgument == null) {
      boolean hidden =
          pair.isTemplate() || value.contains("`") || Templates.holdsPlaceholder(value);
      int scope = arguments.get(0).start();
      job.add(
          Property.of(name, hidden ? null : value, Origin.JOB, scope, Property.Force.NORMAL, slot));
    } else if (orderMatters && Catalog.isHadoopKey(name)) {
      // A program may have a -D of its own, so only Hadoop's keys are surely misplaced.
      List<Edit> moveUp =
          jobArgument == null || equals < 0 ? List.of() : slot.moveBefore(jobArgument);
      job.add(
          new StrayOption(
              slot.span(),
              name,
              equals >= 0,
              jobArgument == null ? null : jobArgument.text(),
              moveUp));
    }
  }

  /** Steps over {@code hadoop jar x.jar}, and over one word that may name a class or a program. */
  private int skipCommand() {
    int index = 0;
    if (arguments.size() > 1 && LAUNCHERS.contains(program(arguments.get(0)))) {
      index = 1;
      while (index < arguments.size() && arguments.get(index).text().startsWith("--")) {
        index += arguments.get(index).text().equals("--debug") ? 1 : 2;
      }
      index += index < arguments.size() && arguments.get(index).text().equals("jar") ? 2 : 0;
    }
    if (index < arguments.size() && arguments.get(index).text().matches("[A-Za-z][\\w.$-]*")) {
      // A class such as ExampleDriver picks the program by the next word.
      boolean picks =
          arguments.get(index).text().endsWith("Driver")
              && index + 1 < arguments.size()
              && arguments.get(index + 1).text().matches("[A-Za-z]\\w*");
      index += picks ? 2 : 1;
    }
    for (Argument word : arguments.subList(0, Math.min(index, arguments.size()))) {
      if (isStreaming(word.text()) || (index == 2 && word.text().equals("streaming"))) {
        job.streaming();
      }
    }
    return index;
  }

  private static String program(Argument word) {
    return word.text().substring(word.text().lastIndexOf('/') + 1);
  }
}
