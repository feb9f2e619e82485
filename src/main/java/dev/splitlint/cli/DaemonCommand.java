package dev.splitlint.cli;

import dev.splitlint.daemon.Call;
import dev.splitlint.daemon.Daemon;
import dev.splitlint.daemon.DaemonHome;
import dev.splitlint.engine.BuiltInRules;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Look at or stop the resident process.",
    synopsisSubcommandLabel = "COMMAND",
    subcommands = {DaemonCommand.Status.class, DaemonCommand.Stop.class, DaemonCommand.Serve.class})
final class DaemonCommand {
  @Command(name = "status", description = "Say whether a daemon is running.")
  static final class Status implements Action {
    @Override
    public int run(Invocation caller) throws IOException {
      List<ProcessHandle> daemons = DaemonHome.running(caller.environment());
      daemons.forEach(daemon -> caller.out().println("running, pid " + daemon.pid()));
      if (daemons.isEmpty()) {
        caller.out().println("not running");
      }
      return ExitStatus.CLEAN;
    }
  }

  @Command(name = "stop", description = "Stop your daemons.")
  static final class Stop implements Action {
    @Override
    public int run(Invocation caller) throws IOException {
      caller.out().println(DaemonHome.stopAll(caller.environment()) ? "stopped" : "not running");
      return ExitStatus.CLEAN;
    }
  }

  @Command(name = "serve", hidden = true, description = "Be the daemon. The launcher runs this.")
  static final class Serve implements Action {
    @Parameters(paramLabel = "DIR")
    Path folder = Path.of("");

    @Option(names = "--idle-seconds")
    long idleSeconds;

    @Override
    public int run(Invocation caller) throws IOException {
      BuiltInRules.warmUp();
      new Daemon(new DaemonHome(folder), Duration.ofSeconds(idleSeconds), Serve::answer).serve();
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
