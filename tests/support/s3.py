"""A real S3 server on loopback."""

import os
import subprocess
from contextlib import contextmanager, suppress

import httpx
from obstore.exceptions import BaseError
from obstore.store import S3Store

from tests.support.processes import eventually, free_port, running


@contextmanager
def s3_lake(program, folder):
    """The variables that put the lake on it."""
    folder.mkdir()
    ports = {
        f"{part}.port{kind}": free_port()
        for part in ("master", "volume", "filer", "s3")
        for kind in ("", ".grpc")
    }
    options = [f"-{name}={port}" for name, port in ports.items()]
    options += ["-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3.port.iceberg=0", "-master.telemetry=false"]
    options += ["-volume.max=20", "-master.volumeSizeLimitMB=256"]
    access = {
        "AWS_ENDPOINT": f"http://127.0.0.1:{ports['s3.port']}",
        "AWS_REGION": "us-east-1",
        "AWS_ACCESS_KEY_ID": "loopback",
        "AWS_SECRET_ACCESS_KEY": "loopback-secret",
    }
    bucket = S3Store(
        "lake", config=access, client_options={"allow_http": True}, retry_config={"max_retries": 0}
    )
    quiet = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)

    def takes_files():
        with suppress(httpx.TransportError, BaseError, OSError):
            httpx.post(f"http://127.0.0.1:{ports['filer.port']}/buckets/lake/")
            return bucket.put("ready", b"1")

    with running(
        program, "server", "-dir=.", "-s3", *options, cwd=folder, env=os.environ | access, **quiet
    ) as server:
        try:
            eventually(takes_files, 60)
            yield access | {"RIFTCOACH_LAKE_URL": "s3://lake/riftcoach", "AWS_ALLOW_HTTP": "true"}
        finally:
            server.kill()
