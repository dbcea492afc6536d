# From the repository's root: docker build --file deploy/Dockerfile --tag arbiter .
FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
# The flag goes to the last crate alone, because procedural macros cannot be linked statically.
RUN cargo rustc --release --locked --bin arbiter -- -C target-feature=+crt-static
# The last stage has no mkdir, so the cache's directory is made here.
RUN mkdir --parents /out/cache && cp target/release/arbiter /out/

FROM scratch
COPY --from=build /out/arbiter /usr/local/bin/arbiter
# For a collector of traces at an https address.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build --chown=10001:10001 /out/cache /var/lib/arbiter
USER 10001:10001
# There is no /tmp, so SQLite puts any temporary file in the working directory.
WORKDIR /var/lib/arbiter
VOLUME /var/lib/arbiter
ENV PATH=/usr/local/bin \
    ARBITER_LISTEN=0.0.0.0:50051 \
    ARBITER_METRICS_LISTEN=0.0.0.0:9090 \
    ARBITER_CACHE=/var/lib/arbiter/arbiter.db \
    ARBITER_LOG_FORMAT=json
EXPOSE 50051 9090
HEALTHCHECK CMD ["arbiter", "health", "--healthz"]
ENTRYPOINT ["arbiter"]
