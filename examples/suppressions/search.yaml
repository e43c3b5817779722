apiVersion: apps/v1
kind: Deployment
metadata:
  name: search
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: search
  template:
    metadata:
      labels:
        app: search
    spec:
      nodeSelector:
        # schedlint-ignore unknown-node-label-key: the SSD pool is created in May
        disktype: ssd
      containers:
        - name: search
          image: registry.example/search:1.4.2
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
