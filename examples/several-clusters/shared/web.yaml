# The pool has another name in dev. Writing that name here would break prod, so no fix does.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      nodeSelector:
        pool: apps
      containers:
        - name: web
          image: registry.example/web:1.4.2
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
