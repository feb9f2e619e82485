package dev.splitlint.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.splitlint.post.Host;
import dev.splitlint.post.Overrides;
import dev.splitlint.post.Post;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Publish a saved review on a pull or merge request.")
final class PostCommand implements Action {
  @Parameters(index = "0", paramLabel = "HOST", description = "${COMPLETION-CANDIDATES}.")
  Host host = Host.GITHUB;

  @Parameters(
      index = "1",
      paramLabel = "FILE",
      arity = "0..1",
      description = "From review --format json (default: standard input).")
  String file = "-";

  @Option(names = "--dry-run", description = "Print what would be written, and write nothing.")
  boolean dryRun;

  @Option(
      names = "--api-url",
      paramLabel = "URL",
      description = "The API's address (default: the CI's own).")
  @Nullable String apiUrl;

  @Option(
      names = "--repo",
      paramLabel = "NAME",
      description = "The repository or project (default: the CI's own).")
  @Nullable String repository;

  @Option(
      names = "--number",
      paramLabel = "N",
      description = "The pull or merge request (default: the CI's own).")
  @Nullable Integer number;

  @Override
  public int run(Invocation caller) throws IOException {
    byte[] review =
        file.equals("-")
            ? caller.in().readAllBytes()
            : Files.readAllBytes(caller.resolve(Path.of(file)));
    new Post(host, caller.environment(), caller.out(), caller.err())
        .publish(new String(review, UTF_8), new Overrides(apiUrl, repository, number), dryRun);
    return ExitStatus.CLEAN;
  }
}
