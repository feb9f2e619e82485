package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.cli.Arguments.Given;
import dev.splitlint.post.Host;
import dev.splitlint.post.Overrides;
import dev.splitlint.post.Post;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

final class PostCommand extends Action {
  private final Given<Host> host =
      arguments.parameter("HOST", Host.class, true, "${COMPLETION-CANDIDATES}.");

  private final Given<String> file =
      arguments.parameter(
          "FILE", String.class, false, "From review --format json (default: standard input).");

  private final Given<Boolean> dryRun =
      arguments.flag("--dry-run", "Print what would be written, and write nothing.");

  private final Given<String> apiUrl =
      arguments.option(
          "--api-url", "URL", String.class, null, "The API's address (default: the CI's own).");

  private final Given<String> repository =
      arguments.option(
          "--repo",
          "NAME",
          String.class,
          null,
          "The repository or project (default: the CI's own).");

  private final Given<Integer> number =
      arguments.option(
          "--number",
          "N",
          Integer.class,
          null,
          "The pull or merge request (default: the CI's own).");

  PostCommand() {
    super("Publish a saved review on a pull or merge request.");
  }

  @Override
  int run(Invocation caller) throws IOException {
    byte[] review =
        (!file.isPresent() || file.get().equals("-"))
            ? caller.in().readAllBytes()
            : Files.readAllBytes(caller.resolve(Path.of(file.get())));
    new Post(host.get(), caller.environment(), caller.out(), caller.err())
        .publish(
            new String(review, UTF_8),
            new Overrides(apiUrl.orNull(), repository.orNull(), number.orNull()),
            dryRun.get());
    return ExitStatus.CLEAN;
  }
}
