# The definitions that both schemas hold. Schemas.java adds apiWord and codecWord.
# Draft 7 ignores whatever stands beside a $ref, so one with a description goes inside allOf.
unset:
  description: Empty, or a placeholder that a template fills in.
  type: ["null", string]
  pattern: '\$[{(\[A-Za-z_]|\{[{%\w]|%[{(]|<%|#\{|[@%][\w.]{2,}[@%]|^<[\w .-]+>$|^__\w+__$'
value:
  type: [string, number, boolean, "null"]
mapping:
  anyOf:
    - type: object
    - $ref: "#/definitions/unset"
count:
  anyOf:
    - {type: integer, minimum: 0}
    - {type: string, pattern: '^[0-9][0-9_]*$'}
    - $ref: "#/definitions/unset"
size:
  anyOf:
    - {type: integer, minimum: 0}
    - type: string
      pattern: '^([0-9][0-9_]*\s*([bB]([yY][tT][eE][sS]?)?)?|([0-9][0-9_]*|[0-9]+\.[0-9]*|\.[0-9]+)\s*[kmgtpeKMGTPE][iI]?[bB]?)$'
    - $ref: "#/definitions/unset"
positiveSize:
  allOf:
    - $ref: "#/definitions/size"
  not:
    anyOf:
      - const: 0
      - {type: string, pattern: '^[0_.]+\s*[A-Za-z]*$'}
hadoop:
  description: "The version of Hadoop: 1, 2, 3, or a full version such as 2.10.2."
  anyOf:
    - {type: number, minimum: 1, exclusiveMaximum: 4}
    - {type: string, pattern: '^[123](\.([0-9]{1,3}|x)([.-][\w.-]+)?)?$'}
    - $ref: "#/definitions/unset"
api:
  description: The API that the job is written to. Streaming uses mapred, the old one.
  allOf: [$ref: "#/definitions/apiWord"]
format:
  description: The input format, by a short name or by its class.
  allOf: [$ref: "#/definitions/value"]
input:
  description: The files that the job reads, as one group or a list of groups.
  anyOf:
    - $ref: "#/definitions/inputItem"
    - {type: array, items: {$ref: "#/definitions/inputItem"}}
inputItem:
  anyOf:
    - $ref: "#/definitions/group"
    - description: A place on the cluster, which says nothing of sizes.
      type: string
      pattern: /
    - $ref: "#/definitions/unset"
group:
  description: Files of one kind. Their sizes come from total_size, file_size, listing or path.
  type: object
  properties:
    files:
      description: How many files there are. The default is 1.
      allOf: [$ref: "#/definitions/count"]
    total_size:
      description: The size of all the files together, such as 10 GiB. Units are powers of 1,024.
      allOf: [$ref: "#/definitions/size"]
      not: {type: "null"}
    file_size:
      description: The size of each file, such as 64 MiB. Units are powers of 1,024.
      allOf: [$ref: "#/definitions/size"]
      not: {type: "null"}
    codec:
      description: How the files are compressed, which decides whether they can be split.
      allOf: [$ref: "#/definitions/codecWord"]
    block_size:
      description: The block size that the files were written with.
      allOf: [$ref: "#/definitions/positiveSize"]
    listing:
      description: A saved listing of the files, relative to this file.
      type: [string, number]
    path:
      description: Local files to measure, as a path or a glob relative to this file.
  oneOf:
    - required: [total_size]
    - required: [file_size]
    - required: [listing]
    - required: [path]
      properties: {path: {type: [string, number]}}
      not:
        anyOf: [required: [total_size], required: [file_size], required: [listing]]
expect:
  description: What the job should come to.
  allOf: [$ref: "#/definitions/mapping"]
  properties:
    maps:
      description: The number of maps, or a range with min and max.
      anyOf:
        - $ref: "#/definitions/count"
        - $ref: "#/definitions/range"
range:
  type: object
  additionalProperties: false
  properties:
    min:
      description: The fewest maps that will do.
      allOf: [$ref: "#/definitions/count"]
    max:
      description: The most maps that will do.
      allOf: [$ref: "#/definitions/count"]
