# Clifftop with PostgreSQL, behind Caddy for HTTPS. Copy example.env to .env, and fill it in.
name: clifftop

services:
  clifftop:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      CLIFFTOP_PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in deploy/.env}
      CLIFFTOP_PASSWORD: ${CLUB_PASSWORD:-}
      CLIFFTOP_WORKERS: ${WORKERS:-1}
      # The port is not published, so only Caddy can reach it.
      CLIFFTOP_PROXIES: "*"
      CLIFFTOP_DB: postgresql://clifftop@database/clifftop
      # Not in the address, where some characters would need escaping.
      PGPASSWORD: &database-password ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in deploy/.env}
    volumes:
      - clifftop:/data
    networks: [front, back]
    depends_on:
      database:
        condition: service_healthy
    init: true
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  database:
    # Another major version cannot read this one's files. Move to it with a backup.
    image: postgres:17
    environment:
      POSTGRES_USER: clifftop
      POSTGRES_PASSWORD: *database-password
    volumes:
      - database:/var/lib/postgresql/data
    networks: [back]
    healthcheck:
      # Over TCP, which it does not listen on until its first set-up is over.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=clifftop]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

  caddy:
    image: caddy:2
    environment:
      DOMAIN: ${DOMAIN}
      UPSTREAM: clifftop:8000
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    networks: [front]
    depends_on: [clifftop]
    restart: unless-stopped

networks:
  front:
  back:
    internal: true

volumes:
  clifftop:
  database:
  certificates:
