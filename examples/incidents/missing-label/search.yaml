# Asks for SSD nodes, but nobody has labelled any.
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
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: kubernetes.io/os
                    operator: In
                    values: [linux]
                  - key: disktype
                    operator: In
                    values: [ssd]
      containers:
        - name: search
          image: registry.example/search:1.4.2
          resources:
            requests:
              cpu: 250m
              memory: 2Gi
