# From the repository's root: docker build --file deploy/Dockerfile --tag arbiter .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
COPY --from=build /source/target/release/arbiter /usr/local/bin/
RUN install --directory --owner 10001 --group 10001 /var/lib/arbiter
USER 10001:10001
VOLUME /var/lib/arbiter
ENV ARBITER_LISTEN=0.0.0.0:50051 \
    ARBITER_METRICS_LISTEN=0.0.0.0:9090 \
    ARBITER_CACHE=/var/lib/arbiter/arbiter.db \
    ARBITER_LOG_FORMAT=json
EXPOSE 50051 9090
HEALTHCHECK CMD ["arbiter", "health"]
ENTRYPOINT ["arbiter"]
