# The toleration and the affinity are right. The pool has no pod slot left.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: orders
  namespace: shop
spec:
  replicas: 4
  selector:
    matchLabels:
      app: orders
  template:
    metadata:
      labels:
        app: orders
    spec:
      tolerations:
        - key: workload
          operator: Equal
          value: apps
          effect: NoSchedule
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - key: agentpool
                    operator: In
                    values: [apps]
      containers:
        - name: orders
          image: registry.example/orders:1.4.2
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
