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
      securityContext: { runAsNonRoot: true, fsGroup: 10001 }
      containers:
        - name: arbiter
          image: arbiter:0.1.0 # Built from deploy/Dockerfile and pushed to your registry.
          env:
            - { name: ARBITER_THREADS, value: "1" }
            # The memory limit below follows from these three.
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
          # Kubernetes' gRPC probes cannot use TLS. With TLS, probe /healthz on port 9090.
          readinessProbe: { grpc: { port: 50051 }, periodSeconds: 2 }
          livenessProbe: { grpc: { port: 50051 }, periodSeconds: 10 }
          resources:
            requests: { cpu: "1", memory: 128Mi }
            # The bound in docs/operations.md: 256 MiB in flight + 70 MB for one search + 50 MB for the process
            # and its cache + 4096 connections of 30 kB = 488 MiB.
            limits: { memory: 512Mi }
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
