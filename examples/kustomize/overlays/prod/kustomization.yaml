namespace: prod
resources:
  - ../../base
replicas:
  - name: web
    count: 3
patches:
  - path: separate-nodes.yaml
