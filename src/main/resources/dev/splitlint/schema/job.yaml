$schema: http://json-schema.org/draft-07/schema#
title: splitlint job file
description: One Hadoop job, or several under jobs.
type: object
if:
  required: [jobs]
  properties: {jobs: {type: array}}
then:
  properties:
    jobs:
      description: The jobs in this file.
      items: {$ref: "#/definitions/job"}
else:
  $ref: "#/definitions/job"
definitions:
  job:
    description: A Hadoop job. Any other field is the team's own, and team rules can read it.
    type: object
    properties:
      name:
        description: The job's name in findings and baselines.
        allOf: [$ref: "#/definitions/value"]
      hadoop: {$ref: "#/definitions/hadoop"}
      api: {$ref: "#/definitions/api"}
      format: {$ref: "#/definitions/format"}
      input: {$ref: "#/definitions/input"}
      properties:
        description: Hadoop's settings, by their dotted names or nested.
        allOf: [$ref: "#/definitions/mapping"]
      expect: {$ref: "#/definitions/expect"}
