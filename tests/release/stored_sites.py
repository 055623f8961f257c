"""Makes fresh copies of a release's sites. Each function gives the options that name its copy."""

import shutil
import subprocess
import tempfile
import uuid


def restore_sqlite(workspace):
    folder = tempfile.mkdtemp(dir=workspace.top)
    shutil.copyfile(workspace.release / "sqlite.db", f"{folder}/site.db")
    return ["--data", folder]


def empty_postgres(postgres):
    name = "site" + uuid.uuid4().hex
    postgres.query(f"CREATE DATABASE {name}")
    return ["--db", postgres.url.replace("/postgres?", f"/{name}?")]


def restore_postgres(workspace, postgres):
    place = empty_postgres(postgres)
    psql(postgres, place, (workspace.release / "postgres.sql").read_text())
    return place


def psql(postgres, place, statements):
    done = subprocess.run([postgres.programs / "psql", "-XAtq", "-1f-", "-vON_ERROR_STOP=1",
                           place[1]], input=statements, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
