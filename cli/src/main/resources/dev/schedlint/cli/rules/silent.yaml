apiVersion: v1
kind: Pod
metadata:
  name: web
  namespace: shop
  labels:
    team: shop
spec:
  containers:
    - name: web
      image: nginx:1.27
