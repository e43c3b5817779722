apiVersion: v1
kind: List
items:
  - apiVersion: v1
    kind: Node
    metadata:
      name: node1
      labels:
        kubernetes.io/hostname: node1
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node2
      labels:
        kubernetes.io/hostname: node2
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: Node
    metadata:
      name: node3
      labels:
        kubernetes.io/hostname: node3
        kubernetes.io/os: linux
    status:
      allocatable: {cpu: 3920m, memory: 14Gi, pods: "110"}
  - apiVersion: v1
    kind: PersistentVolume
    metadata:
      name: uploads-disk
    spec:
      capacity: {storage: 50Gi}
      accessModes: [ReadWriteOnce]
      storageClassName: local
      local: {path: /mnt/uploads}
      claimRef: {namespace: shop, name: uploads}
      nodeAffinity:
        required:
          nodeSelectorTerms:
            - matchExpressions:
                - {key: kubernetes.io/hostname, operator: In, values: [node3]}
    status: {phase: Bound}
  - apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      name: uploads
      namespace: shop
      annotations: {pv.kubernetes.io/bind-completed: "yes"}
    spec:
      accessModes: [ReadWriteOnce]
      storageClassName: local
      volumeName: uploads-disk
      resources:
        requests: {storage: 50Gi}
    status: {phase: Bound}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: redis-0
      namespace: shop
      labels: {app: redis}
    spec:
      nodeName: node1
      containers:
        - name: redis
          image: registry.example/redis:1.4.1
          resources:
            requests: {cpu: 250m, memory: 256Mi}
    status: {phase: Running}
  - apiVersion: v1
    kind: Pod
    metadata:
      name: redis-1
      namespace: shop
      labels: {app: redis}
    spec:
      nodeName: node2
      containers:
        - name: redis
          image: registry.example/redis:1.4.1
          resources:
            requests: {cpu: 250m, memory: 256Mi}
    status: {phase: Running}
