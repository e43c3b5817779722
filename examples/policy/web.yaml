# Tolerates every taint, and so may land on the GPU node.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      tolerations:
        - operator: Exists
      containers:
        - name: web
          image: example.com/web:1.0
