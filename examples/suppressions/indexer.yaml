apiVersion: apps/v1
kind: Deployment
metadata:
  name: indexer
  namespace: shop
  annotations:
    schedlint.dev/ignore: "unknown-node-label-key: the SSD pool is created in May"
spec:
  replicas: 1
  selector:
    matchLabels:
      app: indexer
  template:
    metadata:
      labels:
        app: indexer
    spec:
      nodeSelector:
        disktype: ssd
      containers:
        - name: indexer
          image: registry.example/indexer:1.4.2
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
