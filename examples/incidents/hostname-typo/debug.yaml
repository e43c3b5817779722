# A shell pinned to one node, whose name is a letter short.
apiVersion: v1
kind: Pod
metadata:
  name: debug
  namespace: shop
spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
              - key: kubernetes.io/hostname
                operator: In
                values: [nod1]
  containers:
    - name: shell
      image: busybox:1.37
      command: [sleep, "3600"]
