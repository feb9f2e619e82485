package dev.splitlint.post;

import java.util.Locale;

/** A service that reviews can be posted to, with the variables that its CI sets. */
public enum Host {
  GITHUB("GITHUB_TOKEN", "GITHUB_API_URL", "GITHUB_REPOSITORY", "GITHUB_REF"),
  // The merge request's project, not the pipeline's: they differ for a fork.
  GITLAB("GITLAB_TOKEN", "CI_API_V4_URL", "CI_MERGE_REQUEST_PROJECT_ID", "CI_MERGE_REQUEST_IID");

  final String tokenVariable;
  final String apiVariable;
  final String repositoryVariable;
  final String numberVariable;

  Host(String token, String api, String repository, String number) {
    tokenVariable = token;
    apiVariable = api;
    repositoryVariable = repository;
    numberVariable = number;
  }

  /** The name on the command line. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
