apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  template:
    spec:
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            # One failed node must not take the site down.
            - labelSelector:
                matchLabels:
                  app: web
              topologyKey: kubernetes.io/hostname
