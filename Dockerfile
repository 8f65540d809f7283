FROM python:3.11-slim-bookworm AS build
RUN pip install --no-cache-dir uv
COPY . /src
WORKDIR /src
ENV UV_PROJECT_ENVIRONMENT=/opt/iridium
RUN uv sync --no-dev --no-editable --no-cache --compile-bytecode

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --no-create-home iridium && install -d -o iridium -m 0700 /data
COPY --from=build /opt/iridium /opt/iridium
ENV PATH=/opt/iridium/bin:$PATH IRIDIUM_DATA_DIR=/data IRIDIUM_URL=""
USER iridium
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"]
CMD ["iridium", "serve", "--host", "0.0.0.0"]
