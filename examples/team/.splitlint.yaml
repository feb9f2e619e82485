rule_dirs: [rules]
rules:
  over-queue-budget:
    budgets: {adhoc: 500 GiB, etl: 4 TiB}
  unknown-owner:
    teams: [ads, billing, search]
