apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbiter
spec:
  replicas: 3
  selector:
    matchLabels: { app: arbiter }
  template:
    metadata:
      labels: { app: arbiter }
    spec:
      terminationGracePeriodSeconds: 20
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: arbiter
          image: arbiter:0.3.0 # Built from deploy/Dockerfile and pushed to your registry.
          env:
            # The memory limit below follows from these four.
            - { name: ARBITER_THREADS, value: "1" }
            - { name: ARBITER_MAX_IN_FLIGHT_MB, value: "256" }
            - { name: ARBITER_MAX_SEARCHES, value: "1" }
            - { name: ARBITER_MAX_CONNECTIONS, value: "4096" }
            # Keep answering while the pod leaves the Service.
            - { name: ARBITER_SHUTDOWN_DELAY_SECS, value: "5" }
            - { name: ARBITER_SHUTDOWN_GRACE_SECS, value: "15" }
            # A Service balances connections, not calls, so have clients reconnect now and then.
            - { name: ARBITER_MAX_CONNECTION_AGE_SECS, value: "300" }
          ports:
            - { name: grpc, containerPort: 50051 }
            - { name: metrics, containerPort: 9090 }
          # A pod at its limit of connections is not ready for more, but it is alive.
          # Kubernetes' gRPC probes cannot use TLS. With TLS, use /healthz for both.
          readinessProbe: { grpc: { port: 50051 }, periodSeconds: 2 }
          livenessProbe: { httpGet: { port: metrics, path: /healthz }, periodSeconds: 10 }
          resources:
            requests: { cpu: "1", memory: 128Mi }
            # The bound in docs/operations.md: 256 MiB in flight + 70 MB for one search + 40 MB for one thread
            # + 50 MB for the process and its cache + 4096 connections of 50 kB = 604 MiB.
            limits: { memory: 640Mi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: cache, mountPath: /var/lib/arbiter }
      volumes:
        # One local file for each pod. The limit leaves room above the cache's 256 MiB.
        - { name: cache, emptyDir: { sizeLimit: 384Mi } }
---
apiVersion: v1
kind: Service
metadata:
  name: arbiter
spec:
  selector: { app: arbiter }
  ports:
    - { name: grpc, port: 50051, appProtocol: kubernetes.io/h2c }
