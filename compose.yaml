# One site on SQLite. Copy example.env to .env, edit it, and run `docker compose up -d --build`.
# The files in containers/ add Caddy and PostgreSQL. docs/containers.md has the rest.

# The volumes are named after this, so that the folder can move.
name: wordgames

services:
  site:
    build:
      context: .
      dockerfile: Containerfile
    # Left alone, `serve` would count the machine's cores, whatever the container may use.
    command: ["wordgames", "serve", "--host", "0.0.0.0", "--workers", "${WORKERS:-2}"]
    env_file: .env
    environment:
      # Without it, links would name the container's own address, which no player can reach.
      SITE_URL: "${SITE_URL:?Set it in .env to the address that players open}"
    ports:
      - "${PUBLISHED_PORT:-4721}:4721"
    volumes:
      - home:/var/lib/wordgames
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges
    # As process 1, a command would not hear a stop until it had set its own handler.
    init: true
    restart: always
    # Requests in hand get up to 20 s more than the mail timeout, which is at most 60 s.
    stop_grace_period: 90s
    # The Containerfile's check again, since Podman leaves it out of the images that it builds.
    healthcheck:
      test: ["CMD", "python", "-Ic", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 4721, timeout=8); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
      interval: 30s
      timeout: 10s
      start_period: 30m
      retries: 3

volumes:
  home:
