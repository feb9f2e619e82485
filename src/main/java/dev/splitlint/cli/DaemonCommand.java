package dev.splitlint.cli;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.daemon.Call;
import dev.splitlint.daemon.Daemon;
import dev.splitlint.daemon.DaemonHome;
import dev.splitlint.engine.BuiltInRules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

final class DaemonCommand extends CommandGroup {

  DaemonCommand() {
    super("Look at or stop the resident process.");
    add("status", new Status());
    add("stop", new Stop());
    add("serve", new Serve());
  }

  static final class Status extends Action {

    Status() {
      super("Say whether a daemon is running.");
    }

    @Override
    int run(Invocation caller) throws IOException {
      List<ProcessHandle> daemons = DaemonHome.running(caller.environment());
      daemons.forEach(daemon -> caller.out().println("running, pid " + daemon.pid()));
      if (daemons.isEmpty()) {
        caller.out().println("not running");
      }
      return ExitStatus.CLEAN;
    }
  }

  static final class Stop extends Action {

    Stop() {
      super("Stop your daemons.");
    }

    @Override
    int run(Invocation caller) throws IOException {
      caller.out().println(DaemonHome.stopAll(caller.environment()) ? "stopped" : "not running");
      return ExitStatus.CLEAN;
    }
  }

  static final class Serve extends Action {
    private final Given<Path> folder =
        arguments.parameter("DIR", Path.class, true, "Its private folder.");

    private final Given<Long> idleSeconds =
        arguments.required("--idle-seconds", "N", Long.class, "When to leave.");

    Serve() {
      super("Be the daemon. The launcher runs this.");
      arguments.command().usageMessage().hidden(true);
    }

    @Override
    int run(Invocation caller) throws IOException {
      BuiltInRules.warmUp();
      new Daemon(new DaemonHome(folder.get()), Duration.ofSeconds(idleSeconds.get()), Serve::answer)
          .serve();
      return ExitStatus.CLEAN;
    }

    private static int answer(Call call) throws IOException {
      return Cli.run(
          call.arguments(),
          new Invocation(
              call.workingDirectory(),
              call.environment(),
              call.in(),
              Invocation.writerOn(call.out()),
              Invocation.writerOn(call.err()),
              call.terminals().contains("1"),
              call.terminals().contains("2") ? call::showProgress : null));
    }
  }
}
