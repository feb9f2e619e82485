properties:
{% if big %}
  mapred.map.tasks: 200
{% endif %}
