# The hooks take every changed file, since a listing, a site file or a rule can change a job's
# findings. They always run, since pre-commit does not pass on a deleted one.
- id: splitlint
  name: splitlint
  description: Lints Hadoop job configurations. It builds itself on first use, with a JDK and Maven.
  entry: splitlint check --changed
  language: script
  require_serial: true
  always_run: true
- id: splitlint-fix
  name: splitlint --fix
  description: Lints Hadoop job configurations and applies the safe fixes.
  entry: splitlint check --changed --fix
  language: script
  require_serial: true
  always_run: true
- id: splitlint-system
  name: splitlint
  description: Lints Hadoop job configurations with the splitlint that is on PATH.
  entry: splitlint check --changed
  language: system
  require_serial: true
  always_run: true
