api: mapred  # expect: unknown-owner: has no owner
---
api: mapred
owner: nobody  # expect: unknown-owner: is not one of [ads]
