rules:
  unknown-owner:
    teams: [ads]
