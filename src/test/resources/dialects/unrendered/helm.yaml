{{- if .Values.enabled }}
dfs.replication: 3
{{- end }}
