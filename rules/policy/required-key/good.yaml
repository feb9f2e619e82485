name: nightly
properties:
  mapred.job.queue.name: etl
