"""A real S3 server on loopback."""

import subprocess
from contextlib import contextmanager, suppress

import httpx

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
    options += ["-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-volume.max=20", "-master.volumeSizeLimitMB=256"]
    url, quiet = (
        f"http://127.0.0.1:{ports['s3.port']}",
        dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL),
    )

    def takes_files():
        with suppress(httpx.TransportError):
            httpx.put(f"{url}/lake")
            return httpx.put(f"{url}/lake/ready", content=b"1", timeout=60).is_success

    with running(program, "server", f"-dir={folder}", "-s3", *options, cwd=folder, **quiet) as server:
        eventually(takes_files)
        yield {
            "RIFTCOACH_LAKE_URL": "s3://lake/riftcoach",
            "AWS_ENDPOINT": url,
            "AWS_ALLOW_HTTP": "true",
            "AWS_REGION": "us-east-1",
            "AWS_ACCESS_KEY_ID": "loopback",
            "AWS_SECRET_ACCESS_KEY": "loopback",
            "AWS_SKIP_SIGNATURE": "true",
        }
        server.kill()
