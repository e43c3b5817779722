- id: schedlint
  name: schedlint
  description: Fails a commit whose Kubernetes manifests cannot be scheduled. Needs schedlint on PATH.
  entry: schedlint check
  language: system
  types_or: [yaml, json]
  require_serial: true
