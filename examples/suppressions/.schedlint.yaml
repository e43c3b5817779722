clusters:
  prod:
    snapshot: cluster.yaml
suppress:
  - rule: unknown-node-label-key
    paths: [vendor/]
    object: Deployment/metrics
    reason: the SSD pool is created in May
