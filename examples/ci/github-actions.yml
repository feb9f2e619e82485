# Copy to .github/workflows/splitlint.yml and set the two variables under env.
#
# A pull request from a fork runs with a read-only token and no secrets. It gets
# annotations and the job summary, but no comments. Do not change the trigger to
# pull_request_target.
name: splitlint

on: pull_request

env:
  SPLITLINT_URL: https://git.example.com/your-team/splitlint.git
  SPLITLINT_REVISION: main # better: a full commit id

permissions:
  contents: read
  pull-requests: write

concurrency:
  group: splitlint-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  review:
    runs-on: ubuntu-latest # has Maven
    timeout-minutes: 20
    steps:
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17

      # Before the checkout, so that nothing in the change can reach the build.
      - name: Build splitlint
        run: |
          git init --quiet "$RUNNER_TEMP/splitlint"
          cd "$RUNNER_TEMP/splitlint"
          git fetch --quiet --depth 1 "$SPLITLINT_URL" "$SPLITLINT_REVISION"
          git checkout --quiet FETCH_HEAD
          ./splitlint --version

      - uses: actions/checkout@v5
        with:
          # The default is a merge commit, whose line numbers are not the pull request's.
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0 # for the merge base
          persist-credentials: false

      - name: Review
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: |
          "$RUNNER_TEMP/splitlint/splitlint" review --base "$BASE" --format github \
            --output "json=$RUNNER_TEMP/review.json" \
            --output "markdown=$GITHUB_STEP_SUMMARY"

      # Findings fail the step above, and this one still runs.
      - name: Post
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          if [ -s "$RUNNER_TEMP/review.json" ]; then
            "$RUNNER_TEMP/splitlint/splitlint" post github "$RUNNER_TEMP/review.json"
          fi
