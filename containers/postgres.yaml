# Adds PostgreSQL to compose.yaml. Only the other containers can reach it.

services:
  site:
    environment:
      DATABASE_URL: postgresql://wordgames@db/wordgames
      # libpq reads it. Outside the URL, a password needs no % codes.
      PGPASSWORD: "${POSTGRES_PASSWORD:?Set it in .env to a long random secret}"
    depends_on:
      db:
        condition: service_healthy

  db:
    # Another major version can't read this one's volume: see docs/containers.md.
    image: postgres:17
    # By default, a failed statement is logged with its email addresses and tokens.
    command: ["postgres", "-c", "log_min_error_statement=panic", "-c", "log_error_verbosity=terse"]
    environment:
      POSTGRES_USER: wordgames
      POSTGRES_PASSWORD: "${POSTGRES_PASSWORD:?Set it in .env to a long random secret}"
    volumes:
      - database:/var/lib/postgresql/data
    restart: always
    stop_grace_period: 60s
    healthcheck:
      # Over TCP, since the server that sets up a new volume answers on the socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "wordgames"]
      interval: 10s
      timeout: 5s
      start_period: 5m
      retries: 3

volumes:
  database:
