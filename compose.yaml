# A small server with its own certificate. Put DOMAIN, and if you like PASSPHRASE, in a file named .env beside this one.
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

volumes:
  data:
