# One replica to a zone: no pool adds a third zone, so this is an error.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: quorum
spec:
  replicas: 3
  selector:
    matchLabels:
      app: quorum
  template:
    metadata:
      labels:
        app: quorum
    spec:
      containers:
        - name: main
          image: registry.example/quorum:1
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector:
                matchLabels:
                  app: quorum
