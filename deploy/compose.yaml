# docker compose --env-file .env -f deploy/compose.yaml up --scale worker=4
# The lake is a bucket of yours. Every secret comes from .env; docs/scale.md lists the variables.
name: riftcoach

x-riftcoach: &riftcoach
  build: {context: .., dockerfile: deploy/Dockerfile}
  image: riftcoach
  restart: unless-stopped
  env_file: [{path: ../.env, required: false}]
  environment:
    RIFTCOACH_HOME: /home/riftcoach/state
    RIFTCOACH_DATABASE_URL: postgresql://riftcoach:${POSTGRES_PASSWORD:?set it in .env, in letters and digits}@postgres/riftcoach
    RIFTCOACH_BROKER_URL: redis://redis
    RIFTCOACH_WEB_PASSWORD: ${RIFTCOACH_WEB_PASSWORD:?set it in .env}
    RIFTCOACH_WEB_URL: ${RIFTCOACH_WEB_URL:-http://127.0.0.1:8300}
    RIFTCOACH_LAKE_URL: ${RIFTCOACH_LAKE_URL:?set it in .env, as s3://bucket/prefix}
  depends_on:
    postgres: {condition: service_healthy}
    redis: {condition: service_started}

services:
  dagster:
    <<: *riftcoach
    command: [up, --host, 0.0.0.0, --web-host, 0.0.0.0, --web-port, "8300"]
    # Dagster's UI has no login, and the web app no TLS, so both are published to this machine alone.
    ports: ["127.0.0.1:3000:3000", "127.0.0.1:8300:8300"]
    stop_grace_period: 30s
    volumes: [dagster:/home/riftcoach]
  worker:
    <<: *riftcoach
    command: [worker]
    stop_grace_period: 2m
    deploy: {replicas: 2}
  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    environment:
      POSTGRES_USER: riftcoach
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, riftcoach]
      interval: 5s
  redis:
    image: redis:8
    restart: unless-stopped

volumes:
  dagster:
  postgres:
