# Two nodes on one PostgreSQL, for a reverse proxy on this machine.
# Untested: see docs/hosts/several-nodes.md.
x-node: &node
  build: .
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
  environment:
    EUCHRE_DATABASE: postgresql://euchre@database/euchre
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a password for the database}
    EUCHRE_PUBLIC_URL: ${EUCHRE_PUBLIC_URL:?give the address that players will open}
    # The proxy's connections arrive from the gateway of the network below.
    EUCHRE_TRUSTED_PROXIES: 172.29.24.1

services:
  first:
    <<: *node
    ports: ["127.0.0.1:8001:8000"]
  second:
    <<: *node
    ports: ["127.0.0.1:8002:8000"]
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: euchre
      POSTGRES_PASSWORD: *password
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "euchre"]
      interval: 2s
      retries: 30

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.24.0/24
          gateway: 172.29.24.1

volumes:
  database:
