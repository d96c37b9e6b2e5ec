# A Plaza server. docs/install.md says how to build and run it.
FROM python:3.13 AS build
WORKDIR /source
COPY pyproject.toml setup.py constraints.txt README.md ./
COPY src src
RUN python -m venv /opt/plaza \
    && PLAZA_MUST_COMPILE=1 /opt/plaza/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
COPY --from=build /opt/plaza /opt/plaza
RUN useradd --uid 10001 plaza && install -d -o plaza -g plaza /data
ENV PATH=/opt/plaza/bin:$PATH
USER 10001
VOLUME /data
EXPOSE 7529
ENTRYPOINT ["plaza", "serve", "--no-browser", "--host", "0.0.0.0", "--data", "/data"]
