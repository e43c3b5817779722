clusters:
  prod:
    snapshot: cluster.yaml
    complete: true
rules: [policy]
parameters:
  outside-team-pool:
    pools:
      payments: payments
