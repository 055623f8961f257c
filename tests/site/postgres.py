"""A private PostgreSQL server, on a socket in a folder of its own."""

import os
import shutil
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

from client import eventually

PASSWORD = "open-sesame"
NOBODY = 65534


class Postgres:
    def __enter__(self):
        found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        if not found:
            raise unittest.SkipTest("PostgreSQL is not installed (package postgresql)")
        self.programs = found[-1].parent
        self.folder = Path(tempfile.mkdtemp(prefix="arbitro-postgres-"))
        (self.folder / "password").write_text(PASSWORD)
        self.how = {"cwd": "/", "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:  # It refuses to run as root.
            os.chown(self.folder, NOBODY, NOBODY)
            self.how |= {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        subprocess.run([self.programs / "initdb", "--no-sync", "--locale=C", "--username=arbitro",
                        "--auth=password", f"--pwfile={self.folder}/password",
                        self.folder / "data"], check=True, **self.how)
        self.url = f"postgresql://arbitro:{PASSWORD}@/postgres?host={self.folder}"
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self.folder)

    def start(self):
        self.server = subprocess.Popen(
            ["setpriv", "--pdeathsig=QUIT", self.programs / "postgres", "-D", self.folder / "data",
             "-k", self.folder, "-c", "listen_addresses=", "-c", "fsync=off",
             "-c", "dynamic_shared_memory_type=mmap"], **self.how)
        eventually(lambda: subprocess.run([self.programs / "pg_isready", "-h", self.folder],
                                          **self.how).returncode == 0)

    def crash(self):
        self.server.send_signal(signal.SIGQUIT)
        self.server.wait()

    def query(self, statement):
        return subprocess.run([self.programs / "psql", "-XAtc", statement, self.url], check=True,
                              capture_output=True, text=True).stdout.split()
