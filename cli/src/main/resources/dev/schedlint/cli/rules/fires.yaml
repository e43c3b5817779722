apiVersion: v1
kind: Pod
metadata:
  name: web
#       ^^^ warning RULE-ID: No team label
# fix: Label it
# gives: team: shop
  namespace: shop
spec:
  containers:
    - name: web
      image: nginx:1.27
