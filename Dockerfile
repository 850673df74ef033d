# The image holds the binary, the roots of trust and an empty data folder. See docs/hosting.md.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY cmd cmd
COPY internal internal
ARG VERSION
RUN CGO_ENABLED=0 go build -trimpath -pgo cmd/nukerisk/release.pgo -ldflags "-s -w -X main.version=$VERSION" -o /out/nukerisk ./cmd/nukerisk \
    && install -D -m 644 /etc/ssl/certs/ca-certificates.crt /out/etc/ssl/certs/ca-certificates.crt \
    && mkdir /empty

FROM scratch
COPY --from=build /out /
COPY --from=build --chown=65532:65532 /empty /var/lib/nukerisk
USER 65532:65532
# Every command then finds the data folder without --data.
ENV XDG_DATA_HOME=/var/lib
WORKDIR /var/lib/nukerisk
VOLUME /var/lib/nukerisk
EXPOSE 8080 8443
HEALTHCHECK --interval=30s --timeout=15s --start-period=2m CMD ["/nukerisk", "health"]
ENTRYPOINT ["/nukerisk"]
CMD ["serve", "--no-open", "--listen", ":8080"]
