clusters:
  prod:
    snapshot: cluster.yaml
helm:
  - chart: shop
    values: prod.yaml
    release: shop
    namespace: store
