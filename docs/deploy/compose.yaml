# The trainer, PostgreSQL and HTTPS on one machine. docs/company.md says how to start it.
name: baccarat-trainer

services:
  trainer:
    build:
      context: ../..
      dockerfile: docs/deploy/Containerfile
    command: >
      serve --host 0.0.0.0 --json --log --workers ${WORKERS:-2}
      --public-url https://${SITE:?Set SITE in .env, such as dealers.example.com} --proxy 172.30.86.2
    environment:
      BACCARAT_TRAINER_DATABASE: postgresql://trainer@database/baccarat
      PGPASSWORD: ${DATABASE_PASSWORD:?Set DATABASE_PASSWORD in .env}
      TZ: ${TZ:?Set TZ in .env, such as Asia/Macau. Due dates follow it}
    volumes: [trainer:/data]  # the signing key
    networks: [front, back]
    depends_on:
      database: {condition: service_healthy}
    init: true
    restart: unless-stopped

  database:
    image: postgres:15
    environment:
      POSTGRES_USER: trainer
      POSTGRES_DB: baccarat
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, trainer, --dbname, baccarat]
      interval: 5s
      retries: 20
    volumes: [database:/var/lib/postgresql/data]
    networks: [back]
    restart: unless-stopped

  https:
    image: caddy:2
    command: caddy reverse-proxy --from ${SITE} --to trainer:8642
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    networks:
      front: {ipv4_address: 172.30.86.2}  # the trainer believes this address about where a request came from
    restart: unless-stopped

networks:
  front:
    ipam:
      config: [{subnet: 172.30.86.0/24, ip_range: 172.30.86.128/25}]
  back:
    internal: true

volumes:
  trainer:
  database:
  certificates:
