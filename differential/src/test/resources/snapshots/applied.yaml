# Templates that the API server defaults, respells and adds to in as many ways as it can.
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
      annotations: {checksum: hunter2, empty: ""}
    spec:
      serviceAccount: web
      hostNetwork: false
      securityContext: {runAsUser: 0, fsGroup: 2000}
      nodeSelector: {}
      tolerations:
        - {key: node.kubernetes.io/not-ready, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
        - {key: dedicated, value: web}
      affinity:
        podAffinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: disktype, operator: DoesNotExist, values: []}
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: web}
              matchLabelKeys: [pod-template-hash]
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: DoNotSchedule
          labelSelector:
            matchLabels: {app: web}
          matchLabelKeys: [pod-template-hash]
      initContainers:
        - {name: proxy, image: proxy, restartPolicy: Always, resources: {limits: {cpu: 0.1}}}
      containers:
        - name: web
          image: registry.example/web:1
          args: [--password=hunter2, "", "0"]
          ports:
            - {containerPort: 8080, name: http}
          env:
            - {name: PASSWORD, value: hunter2}
            - {name: EMPTY, value: ""}
            - {name: BLANK, value: }
            - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
            - {name: CORES, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
          resources:
            requests: {cpu: 0.25, memory: 0.5Gi, ephemeral-storage: 0Mi}
            limits: {cpu: 1000m, memory: 1e9}
          readinessProbe:
            httpGet: {port: http, httpHeaders: [{name: Authorization, value: hunter2}]}
            initialDelaySeconds: 0
      volumes:
        - {name: scratch, emptyDir: {sizeLimit: 1024Mi}}
        - {name: bare}
        - {name: keys, secret: {secretName: hunter2, defaultMode: 0400}}
        - {name: facts, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  selector:
    matchLabels: {app: db}
  template:
    metadata:
      labels: {app: db}
    spec:
      tolerations:
      containers:
        - {name: db, image: "postgres:17", resources: {requests: {cpu: 0.0001, memory: 1.5G}}}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent}
spec:
  selector:
    matchLabels: {app: agent}
  template:
    metadata:
      labels: {app: agent}
    spec:
      hostNetwork: true
      tolerations:
        - {operator: Exists}
      affinity:
        nodeAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            nodeSelectorTerms:
              - matchExpressions:
                  - {key: kubernetes.io/hostname, operator: Exists}
      containers:
        - {name: agent, image: agent, ports: [{containerPort: 9100}]}
