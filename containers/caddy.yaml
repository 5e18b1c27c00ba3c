# Adds Caddy to compose.yaml. It gets a certificate for SITE_URL, and is the only way in.

services:
  site:
    # The site believes its proxy, so whoever reached it directly could claim any IP address.
    ports: !reset []
    environment:
      TRUSTED_PROXIES: "1"

  caddy:
    image: caddy:2
    # The site allows a slash at the end of SITE_URL, which Caddy would take for a path.
    command: ["sh", "-c", "SITE_URL=$${SITE_URL%/} exec caddy run --config /etc/caddy/Caddyfile"]
    environment:
      SITE_URL: "${SITE_URL}"
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    volumes:
      - ./containers/Caddyfile:/etc/caddy/Caddyfile:ro,z
      - certificates:/data
    restart: always
    # The site stops after Caddy, which waits for the requests in hand.
    stop_grace_period: 90s
    depends_on:
      - site

volumes:
  certificates:
