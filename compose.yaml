# A small server with its own certificate. Put DOMAIN and PASSPHRASE in a file named .env beside this one.
# With no PASSPHRASE the server makes one up, and "docker compose logs" shows it.
services:
  nukerisk:
    build: .
    command:
      - serve
      - --domain=${DOMAIN:?put DOMAIN=risk.example.org in .env}
      - --listen=:8443
      - --listen-http=:8080
    environment:
      NUKERISK_PASSPHRASE: ${PASSPHRASE:-}
    ports:
      - "80:8080"
      - "443:8443"
    volumes:
      - data:/var/lib/nukerisk
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 20s
    restart: unless-stopped

# Without IPv6 here, Docker's proxy shows the server every IPv6 visitor as one address, with one set of limits.
networks:
  default:
    enable_ipv6: true

volumes:
  data:
