"""A private PostgreSQL server, on a socket in a folder of its own. The benchmarks use it too."""

import os
import select
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.parse import quote

PASSWORD = "open-sesame"
NOBODY = 65534


def installed_programs() -> Path | None:
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


class Postgres:
    def __init__(self, fsync: bool = False) -> None:
        programs = installed_programs()
        if programs is None:
            raise RuntimeError("PostgreSQL is not installed (package postgresql)")
        self.programs = programs
        self.fsync = fsync

    def __enter__(self) -> "Postgres":
        self.folder = Path(tempfile.mkdtemp(prefix="arbitro-postgres-"))
        (self.folder / "password").write_text(PASSWORD)
        self.how: dict[str, Any] = {"cwd": "/", "stdout": subprocess.DEVNULL,
                                    "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            os.chown(self.folder, NOBODY, NOBODY)
            self.how |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        subprocess.run([self.programs / "initdb", "--no-sync", "--locale=C", "--username=arbitro",
                        "--auth=password", f"--pwfile={self.folder}/password",
                        self.folder / "data"], check=True, **self.how)
        self.socket = self.folder / ".s.PGSQL.5432"
        self.url = f"postgresql://arbitro:{PASSWORD}@/postgres?host={quote(str(self.folder))}"
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        self.server = subprocess.Popen(
            ["setpriv", "--pdeathsig=QUIT", self.programs / "postgres", "-D", self.folder / "data",
             "-k", self.folder, "-c", "listen_addresses=", "-c", f"fsync={self.fsync}",
             "-c", "dynamic_shared_memory_type=mmap"], **self.how)
        deadline = time.monotonic() + 240
        while subprocess.call([self.programs / "pg_isready", "-h", self.folder], **self.how) != 0:
            if self.server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError("PostgreSQL did not start")
            time.sleep(0.05)

    def crash(self) -> None:
        self.server.send_signal(signal.SIGQUIT)
        self.server.wait()

    def kill(self) -> None:
        """Ends the server and all its processes with SIGKILL."""
        # A stopped server starts no process and reaps none, so its children's ids stay theirs.
        self.server.send_signal(signal.SIGSTOP)
        try:
            os.waitid(os.P_PID, self.server.pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
            listing = Path(f"/proc/{self.server.pid}/task/{self.server.pid}/children")
            for child in map(int, listing.read_text().split()):
                with open(os.pidfd_open(child)) as process:
                    os.kill(child, signal.SIGKILL)
                    select.select([process], [], [])
        finally:
            self.server.kill()
            self.server.wait()

    def query(self, statement: str) -> list[str]:
        return subprocess.run([self.programs / "psql", "-XAtc", statement, self.url], check=True,
                              capture_output=True, text=True).stdout.split()
