# Its disk is on the new node, and redis runs only on the old ones.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: media
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: media
  template:
    metadata:
      labels:
        app: media
    spec:
      affinity:
        podAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: redis
              topologyKey: kubernetes.io/hostname
      containers:
        - name: media
          image: registry.example/media:1.4.2
          resources:
            requests:
              cpu: 250m
              memory: 256Mi
          volumeMounts:
            - name: uploads
              mountPath: /uploads
      volumes:
        - name: uploads
          persistentVolumeClaim:
            claimName: uploads
