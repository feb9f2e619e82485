api: mapred
owner: ads
