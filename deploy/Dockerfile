# From the repository's root: docker build -f deploy/Dockerfile -t riftcoach .
FROM python:3.14-slim

COPY pyproject.toml README.md LICENSE /source/
COPY riftcoach /source/riftcoach
COPY riftcoach_assets /source/riftcoach_assets
COPY knowledge /source/knowledge
COPY resources /source/resources
COPY schedules /source/schedules
COPY sensors /source/sensors
RUN pip install --no-cache-dir "/source[cluster]" && useradd --create-home --uid 10001 riftcoach

USER 10001
WORKDIR /home/riftcoach
ENV RIFTCOACH_HOME=/home/riftcoach/state
ENTRYPOINT ["riftcoach"]
CMD ["worker"]
