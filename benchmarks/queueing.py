"""A benchmark of a site's queue of jobs."""

import subprocess

from bench import ROOT, Bench
from tests.site.postgres import Postgres

PROGRAM = ROOT / "build/bin/bench-queue"


def queue(bench: Bench) -> None:
    """Jobs leased and finished a second, with few and with 100,000 waiting, on both databases."""
    print("SQLite", flush=True)
    subprocess.run([str(PROGRAM), f"sqlite:{bench.folder}/queue.db"], check=True)
    print("PostgreSQL", flush=True)
    with Postgres(fsync=True) as postgres:
        subprocess.run([str(PROGRAM), postgres.url], check=True)
