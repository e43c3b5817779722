# Applied to prod alone, so the single node of dev does not matter.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: checkout
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: checkout
  template:
    metadata:
      labels:
        app: checkout
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: checkout
              topologyKey: kubernetes.io/hostname
      containers:
        - name: checkout
          image: registry.example/checkout:1.4.2
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
