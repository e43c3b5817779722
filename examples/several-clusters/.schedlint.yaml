clusters:
  prod:
    snapshot: clusters/prod.yaml
  dev:
    snapshot: clusters/dev.yaml
    paths: [shared/]
