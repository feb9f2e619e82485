rules:
  over-queue-budget:
    budgets: {adhoc: 100 GiB}
