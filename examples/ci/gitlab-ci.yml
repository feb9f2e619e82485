# Add to .gitlab-ci.yml and set the two SPLITLINT variables.
#
# For comments, add a masked CI/CD variable GITLAB_TOKEN: a project access token
# with the api scope and the Developer role. A fork's pipeline runs in the fork
# and does not get it. Read a fork's .gitlab-ci.yml before you run its pipeline
# in your own project, where it would.
splitlint:
  image: maven:3-eclipse-temurin-17
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event"
  resource_group: splitlint-$CI_MERGE_REQUEST_IID
  variables:
    SPLITLINT_URL: https://git.example.com/your-team/splitlint.git
    SPLITLINT_REVISION: main # better: a full commit id
    GIT_DEPTH: "0" # for the merge base
  script:
    - |
      # Only the last command is given the token.
      token="${GITLAB_TOKEN:-}"
      unset GITLAB_TOKEN
      tool="$(mktemp -d)"
      git -C "$tool" init --quiet
      git -C "$tool" fetch --quiet --depth 1 "$SPLITLINT_URL" "$SPLITLINT_REVISION"
      git -C "$tool" checkout --quiet FETCH_HEAD
      (cd "$tool" && ./splitlint --version)
    - |
      # A merged results pipeline starts on a merge commit, with other line numbers.
      git checkout --quiet "${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}"
      # The change may have put links under these names.
      rm -f splitlint-review.json splitlint-quality.json
      status=0
      "$tool/splitlint" review --base "$CI_MERGE_REQUEST_DIFF_BASE_SHA" \
        --output json=splitlint-review.json \
        --output gitlab=splitlint-quality.json || status=$?
    - |
      if [ -n "$token" ] && [ -s splitlint-review.json ]; then
        GITLAB_TOKEN="$token" "$tool/splitlint" post gitlab splitlint-review.json
      fi
      exit "$status"
  artifacts:
    when: always
    reports:
      codequality: splitlint-quality.json
