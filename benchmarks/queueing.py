"""A benchmark of a site's queue of jobs."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from bench import ROOT, Bench

PROGRAM = ROOT / "build/bin/bench-queue"
NOBODY = 65534


@contextmanager
def private_postgres() -> Iterator[str]:
    """Gives the URL of a new server with PostgreSQL's default settings, on a private socket."""
    programs = max(Path("/usr/lib/postgresql").glob("*/bin/initdb")).parent
    user = NOBODY if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="arbitro-postgres-") as folder:
        def run(program: str, *arguments: str) -> None:
            subprocess.run([str(programs / program), "--pgdata=data", *arguments], cwd=folder,
                           user=user, stdout=subprocess.DEVNULL, check=True)

        if user is not None:
            os.chown(folder, user, user)
        run("initdb", "--no-sync", "--locale=C", "--username=arbitro", "--auth=trust")
        with open(f"{folder}/data/postgresql.conf", "a") as settings:
            settings.write(f"listen_addresses = ''\nunix_socket_directories = '{folder}'\n")
        run("pg_ctl", "--log=log", "start")
        try:
            yield f"postgresql://arbitro@/postgres?host={quote(folder)}"
        finally:
            run("pg_ctl", "--mode=immediate", "stop")


def queue(bench: Bench) -> None:
    """Jobs leased and finished a second, with few and with 100,000 waiting, on both databases."""
    print("SQLite", flush=True)
    subprocess.run([str(PROGRAM), f"sqlite:{bench.folder}/queue.db"], check=True)
    print("PostgreSQL", flush=True)
    with private_postgres() as url:
        subprocess.run([str(PROGRAM), url], check=True)
