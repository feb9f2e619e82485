rules:
  required-key: {fields: [owner]}
