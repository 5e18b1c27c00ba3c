# The site as an image, for Docker or Podman. docs/containers.md says how to run it.
ARG PYTHON_IMAGE=python:3.11-slim

FROM ${PYTHON_IMAGE} AS build
WORKDIR /source
# The libraries come first, so that a change to the site alone doesn't fetch them again.
COPY requirements.txt scripts/postgres-requirements.txt containers/wheel-requirements.txt /locks/
RUN python -m venv /opt/builder \
    && /opt/builder/bin/pip install --no-cache-dir --require-hashes --only-binary :all: \
        -r /locks/wheel-requirements.txt \
    && python -m venv /opt/wordgames \
    && /opt/wordgames/bin/pip install --no-cache-dir --require-hashes --only-binary :all: \
        -r /locks/requirements.txt -r /locks/postgres-requirements.txt
COPY . .
# With no index, this fails if the locks lack anything that the wheel asks for.
RUN /opt/builder/bin/hatchling build --target wheel --directory /wheel \
    && /opt/wordgames/bin/pip install --no-cache-dir --no-index --find-links /wheel \
        "wordgames[postgres]"

FROM ${PYTHON_IMAGE}
# A new volume takes its owner and mode from the folder that it covers.
RUN groupadd --gid 10001 wordgames \
    && useradd --uid 10001 --gid 10001 --no-log-init --home-dir /var/lib/wordgames \
        --shell /usr/sbin/nologin wordgames \
    && install -d -m 700 -o wordgames -g wordgames /var/lib/wordgames /var/lib/wordgames/backups
COPY --from=build /opt/wordgames /opt/wordgames
ENV PATH=/opt/wordgames/bin:$PATH \
    WORDGAMES_HOME=/var/lib/wordgames
USER 10001:10001
WORKDIR /var/lib/wordgames
VOLUME /var/lib/wordgames
EXPOSE 4721
# Nothing answers during a first start or a migration. The first answer ends the start period.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30m --retries=3 \
    CMD ["python", "-Ic", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 4721, timeout=8); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
CMD ["wordgames", "serve", "--host", "0.0.0.0"]
