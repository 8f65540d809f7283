# The site on PostgreSQL. Settings go in a file named .env beside this one; docs/hosting.md has the steps.
name: iridium

services:
  site:
    build: .
    command: ["iridium", "serve", "--host", "0.0.0.0", "--workers", "${IRIDIUM_WORKERS:-2}"]
    environment:
      DATABASE_URL: postgres://iridium@db/iridium
      # Apart from the URL, so that the password may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
      # Left empty, the site answers to any name, and a link has the address that its maker browsed to.
      IRIDIUM_URL: ${IRIDIUM_URL:-}
      IRIDIUM_TRUSTED_PROXIES: ${IRIDIUM_TRUSTED_PROXIES:-172.29.77.2}
      # Passed on from .env where they are set.
      IRIDIUM_ACTIONS_PER_MINUTE:
      IRIDIUM_USER_SHARE_PERCENT:
      IRIDIUM_ALLOWED_HOSTS:
      IRIDIUM_DATABASE_POOL:
      IRIDIUM_MAX_UPLOAD_MB:
      IRIDIUM_OPEN_SIGNUP:
      IRIDIUM_SECRET_KEY:
    ports:
      - "${IRIDIUM_BIND:-127.0.0.1}:8000:8000"
    volumes:
      - site:/data
    depends_on:
      db:
        condition: service_healthy
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

  db:
    image: postgres:15
    environment:
      POSTGRES_USER: iridium
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - db:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the image's first start answers on its socket before it is ready.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "iridium"]
      interval: 5s
      retries: 12
    restart: unless-stopped

  # `docker compose --profile https up`: Caddy gets and renews the certificate for IRIDIUM_URL.
  caddy:
    image: caddy:2
    profiles: [https]
    command: ["caddy", "reverse-proxy", "--from", "${IRIDIUM_URL:-https://localhost}", "--to", "site:8000"]
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - caddy:/data
    networks:
      default:
        # Fixed, so that the site can believe this container's forwarding headers and nobody else's.
        ipv4_address: 172.29.77.2
    depends_on:
      site:
        condition: service_healthy
    healthcheck:
      test: ["CMD", "nc", "-z", "127.0.0.1", "443"]
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          ip_range: 172.29.77.128/25

volumes:
  site:
  db:
  caddy:
