# A dump with something of every sort that a snapshot keeps. Each "hunter2" must never be saved.
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations: {owner: hunter2}
    labels: {kubernetes.io/hostname: node-b, topology.kubernetes.io/zone: b}
    name: node-b
  spec:
    providerID: hunter2
    taints:
    - {effect: NoSchedule, key: dedicated, value: gpu}
    unschedulable: true
  status:
    allocatable: {cpu: 3920m, memory: 16Gi, nvidia.com/gpu: "1", pods: "110"}
    images:
    - names: [hunter2]
- apiVersion: v1
  kind: Node
  metadata:
    labels: {kubernetes.io/hostname: node-a, topology.kubernetes.io/zone: a}
    name: node-a
  status:
    allocatable: {cpu: "4", memory: 16Gi, pods: "110"}
- apiVersion: v1
  kind: Pod
  metadata:
    annotations: {token: hunter2}
    labels: {app: db, pod-template-hash: 7d4b9}
    name: db-7d4b9-x2x5k
    namespace: shop
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: db-7d4b9, uid: hunter2}
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels: {app: db}
          namespaceSelector: {}
          topologyKey: kubernetes.io/hostname
    containers:
    - args: [--password=hunter2]
      command: [hunter2]
      env:
      - {name: PASSWORD, value: hunter2}
      image: postgres:17
      name: db
      ports:
      - {containerPort: 5432, hostPort: 5432, protocol: TCP}
      resources:
        limits: {memory: 1Gi}
        requests: {cpu: 500m, memory: 1Gi}
    nodeName: node-a
    priority: -5
    volumes:
    - name: data
      persistentVolumeClaim: {claimName: data}
    - gcePersistentDisk: {pdName: archive, readOnly: true}
      name: archive
    - name: credentials
      secret: {secretName: hunter2}
  status:
    conditions:
    - {message: hunter2, status: "False", type: Ready}
    containerStatuses:
    - allocatedResources: {cpu: "1", memory: 1Gi}
      name: db
    phase: Running
- apiVersion: v1
  kind: Pod
  metadata: {name: waiting, namespace: shop}
  spec:
    containers:
    - {image: "web:1", name: web}
    nodeSelector: {disktype: ssd}
  status:
    conditions:
    - {message: 0/2 nodes are available., reason: Unschedulable, status: "False", type: PodScheduled}
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata: {name: hunter2, namespace: shop}
  spec: {nodeName: node-a}
  status: {phase: Succeeded}
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}
    name: db
    namespace: shop
  spec:
    replicas: 1
    selector:
      matchLabels: {app: db}
    template:
      metadata:
        annotations: {checksum: hunter2}
        labels: {app: db}
      spec:
        containers:
        - env:
          - {name: PASSWORD, value: hunter2}
          image: postgres:17
          name: db
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: data, namespace: shop}
  spec:
    accessModes: [ReadWriteOnce]
    resources:
      requests: {storage: 10Gi}
    storageClassName: fast
    volumeName: pv-1
- apiVersion: v1
  kind: PersistentVolume
  metadata: {name: pv-1}
  spec:
    capacity: {storage: 10Gi}
    csi:
      driver: disk.example.com
      volumeAttributes: {key: hunter2}
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata: {name: fast}
  parameters: {key: hunter2}
  provisioner: disk.example.com
- {apiVersion: v1, data: {password: hunter2}, kind: Secret, metadata: {name: db, namespace: shop}}
- {apiVersion: v1, data: {password: hunter2}, kind: ConfigMap, metadata: {name: db, namespace: shop}}
- {apiVersion: v1, data: {status: hunter2}, kind: ConfigMap, metadata: {name: cluster-autoscaler-status, namespace: kube-system}}
- {apiVersion: longhorn.io/v1beta2, kind: Node, metadata: {name: hunter2}}
kind: List
