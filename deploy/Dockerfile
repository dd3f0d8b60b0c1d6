# From the top of the checkout: docker build --file deploy/Dockerfile --tag clifftop .
FROM python:3.15-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY src src
RUN python -m venv /opt/clifftop \
    && /opt/clifftop/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres]"

FROM python:3.15-slim
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data clifftop \
    && install --directory --owner clifftop --group clifftop --mode 700 /data
COPY --from=build /opt/clifftop /opt/clifftop
COPY deploy/health.py /opt/clifftop/
ENV PATH=/opt/clifftop/bin:$PATH \
    XDG_DATA_HOME=/data \
    CLIFFTOP_CACHE=/data/cache \
    CLIFFTOP_HOST=0.0.0.0 \
    CLIFFTOP_PORT=8000
USER 10001:10001
WORKDIR /data
# The SQLite database, if there is one, and the compiled engines.
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["python", "/opt/clifftop/health.py"]
ENTRYPOINT ["clifftop"]
CMD ["serve"]
