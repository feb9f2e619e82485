rules:
  map-budget: {max: 2000}
