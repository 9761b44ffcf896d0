# Unbuilt: no Docker engine has run this file yet. It reads .env, as docs/setup.md describes it, plus POSTGRES_PASSWORD.
name: picket

services:
  picket:
    build: .
    env_file: .env
    environment:
      DATABASE_URL: postgres://picket:${POSTGRES_PASSWORD:?Set it in .env to the output of openssl rand -hex 24}@postgres/picket
      HOST: 0.0.0.0
      PORT: 8080
    # Only for a proxy on this machine, which adds HTTPS.
    ports: ["127.0.0.1:8080:8080"]
    depends_on:
      postgres: { condition: service_healthy }
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    # Longer than a call may take.
    stop_grace_period: 60s
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: picket
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, picket]
      interval: 2s
      retries: 30
    restart: unless-stopped

volumes:
  database:
