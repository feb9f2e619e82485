# Schemas.java adds the definitions model and levelWord, and a property for each rule.
$schema: http://json-schema.org/draft-07/schema#
title: splitlint config
description: A project's .splitlint.yaml. Its paths start from its own folder.
type: [object, "null"]
additionalProperties: false
properties:
  version:
    description: The format of this file.
    anyOf:
      - enum: [1, "1"]
      - $ref: "#/definitions/unset"
  model:
    description: Whether to count maps as Hadoop does, which is the default, or by the formula.
    allOf: [$ref: "#/definitions/model"]
  include:
    description: Check only the files that match these patterns, written as in .gitignore.
    allOf: [$ref: "#/definitions/values"]
  exclude:
    description: Pass over the files that match these patterns, written as in .gitignore.
    allOf: [$ref: "#/definitions/values"]
  rule_dirs:
    description: The folders of team rules. The default is .splitlint/rules.
    allOf: [$ref: "#/definitions/values"]
  rules: {$ref: "#/definitions/rules"}
  overrides:
    description: Other choices of rules for some paths. Later ones win.
    anyOf:
      - {type: array, items: {$ref: "#/definitions/override"}}
      - $ref: "#/definitions/override"
      - type: "null"
  cluster: {$ref: "#/definitions/cluster"}
  jobs:
    description: What jobs' own files cannot say of them. The first entry that matches wins.
    anyOf:
      - {type: array, items: {$ref: "#/definitions/job"}}
      - $ref: "#/definitions/job"
      - type: "null"
  baseline:
    description: A file of accepted findings, which are not reported again.
    allOf: [$ref: "#/definitions/value"]
definitions:
  values:
    anyOf:
      - {type: array, items: {$ref: "#/definitions/value"}}
      - $ref: "#/definitions/value"
  number:
    anyOf:
      - type: number
      - {type: string, pattern: '^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$'}
      - $ref: "#/definitions/size"
  level:
    description: Turns the rule off or on, or gives it a severity.
    anyOf:
      - $ref: "#/definitions/levelWord"
      - const: false
  rules:
    description: For each rule id, a level, or a mapping of its severity and options.
    allOf: [$ref: "#/definitions/mapping"]
    additionalProperties:
      description: A team rule.
      anyOf:
        - $ref: "#/definitions/level"
        - {type: object, properties: {severity: {$ref: "#/definitions/level"}}}
  override:
    type: object
    additionalProperties: false
    required: [paths, rules]
    properties:
      paths:
        description: The files that this is for, as patterns written as in .gitignore.
        allOf: [$ref: "#/definitions/values"]
        not: {enum: [null, []]}
      rules:
        description: The choices for those files.
        type: object
        allOf: [$ref: "#/definitions/rules"]
  cluster:
    description: The cluster that the jobs run on. What is stated here wins over its site files.
    allOf: [$ref: "#/definitions/mapping"]
    additionalProperties: false
    properties:
      version: {$ref: "#/definitions/hadoop"}
      block_size:
        description: The block size of HDFS, such as 128 MiB.
        allOf: [$ref: "#/definitions/positiveSize"]
      min_container_mb:
        description: Stands for yarn.scheduler.minimum-allocation-mb.
        allOf: [$ref: "#/definitions/count"]
      max_container_mb:
        description: Stands for yarn.scheduler.maximum-allocation-mb.
        allOf: [$ref: "#/definitions/count"]
      container_step_mb:
        description: Stands for yarn.scheduler.increment-allocation-mb.
        allOf: [$ref: "#/definitions/count"]
      max_container_vcores:
        description: Stands for yarn.scheduler.maximum-allocation-vcores.
        allOf: [$ref: "#/definitions/count"]
      site_files:
        description: The cluster's *-site.xml files, read in order.
        allOf: [$ref: "#/definitions/values"]
  job:
    type: object
    additionalProperties: false
    properties:
      path:
        description: The files whose jobs this is for, as patterns written as in .gitignore.
        allOf: [$ref: "#/definitions/values"]
      name:
        description: The name of the job that this is for.
        allOf: [$ref: "#/definitions/value"]
      hadoop: {$ref: "#/definitions/hadoop"}
      api: {$ref: "#/definitions/api"}
      format: {$ref: "#/definitions/format"}
      input: {$ref: "#/definitions/input"}
      expect: {$ref: "#/definitions/expect"}
