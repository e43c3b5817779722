# No node has a GPU today, but the config declares a pool that is at zero nodes.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: trainer
spec:
  replicas: 1
  selector:
    matchLabels:
      app: trainer
  template:
    metadata:
      labels:
        app: trainer
    spec:
      containers:
        - name: main
          image: registry.example/trainer:1
          resources:
            limits:
              nvidia.com/gpu: 2
      nodeSelector:
        accelerator: a100
      tolerations:
        - key: nvidia.com/gpu
          operator: Exists
