Found 9 items
-rw-r--r--   3 etl hadoop          0 2026-10-13 02:15 /logs/clicks/2026-10-12/_SUCCESS
-rw-r--r--   3 etl hadoop  760002280 2026-10-13 02:10 /logs/clicks/2026-10-12/part-00000.gz
-rw-r--r--   3 etl hadoop  777002331 2026-10-13 02:10 /logs/clicks/2026-10-12/part-00001.gz
-rw-r--r--   3 etl hadoop  726002178 2026-10-13 02:11 /logs/clicks/2026-10-12/part-00002.gz
-rw-r--r--   3 etl hadoop  884002652 2026-10-13 02:11 /logs/clicks/2026-10-12/part-00003.gz
-rw-r--r--   3 etl hadoop  801002403 2026-10-13 02:12 /logs/clicks/2026-10-12/part-00004.gz
-rw-r--r--   3 etl hadoop  822002466 2026-10-13 02:12 /logs/clicks/2026-10-12/part-00005.gz
-rw-r--r--   3 etl hadoop  739002217 2026-10-13 02:13 /logs/clicks/2026-10-12/part-00006.gz
-rw-r--r--   3 etl hadoop  723002169 2026-10-13 02:13 /logs/clicks/2026-10-12/part-00007.gz
