"""A scratch copy of a release's inputs, in which one build of Arbitro is run."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlsplit


class Workspace(contextlib.ExitStack):
    def __init__(self, build, release):
        super().__init__()
        self.program = Path(build).resolve() / "bin/arbitro"
        self.release = release
        self.top = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="arbitro-release-")))
        self.folder = self.top / "inputs"
        # A package's digest covers the executable bits, which some file systems set on all files.
        shutil.copytree(release / "inputs", self.folder, copy_function=shutil.copyfile,
                        ignore=shutil.ignore_patterns("__pycache__"))
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith("ARBITRO_")}
        # Only the system's toolchains are used, since a version manager's shims are slow to start.
        self.environment |= {"ARBITRO_CACHE": str(self.top / "cache"),
                             "PATH": "/usr/bin:/bin", "TZ": "UTC",
                             "XDG_CONFIG_HOME": str(self.top / "config"),
                             "XDG_DATA_HOME": str(self.top / "share")}

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())

    def run(self, *arguments, **environment):
        return subprocess.run([self.program, *arguments], cwd=self.folder, encoding="utf-8",
                              env=self.environment | environment, stdin=subprocess.DEVNULL,
                              capture_output=True, timeout=600)

    def json(self, *arguments):
        done = self.run(*arguments, "--json")
        assert done.returncode == 0, done.stdout + done.stderr
        return json.loads(done.stdout)

    @contextlib.contextmanager
    def launch(self, *arguments):
        """Runs a lasting command, which must end in good order when it is told to."""
        with tempfile.NamedTemporaryFile(dir=self.top) as errors, subprocess.Popen(
                [self.program, *arguments, "--json"], cwd=self.folder, encoding="utf-8",
                env=self.environment, stdout=subprocess.PIPE, stderr=errors) as process:
            try:
                process.log = Path(errors.name)
                text = ""
                while not text.endswith("\n}\n") and (line := process.stdout.readline()):
                    text += line
                assert text and '"error"' not in text, text + process.log.read_text()
                process.greeting = json.loads(text)
                process.port = urlsplit(process.greeting.get("url", "")).port
                yield process
            finally:
                process.terminate()
            assert process.wait(90) == 0, process.log.read_text()

    def serve(self, place, contest="contest.yaml", workers=0):
        return self.launch("serve", contest, *place, "--port=0", f"--workers={workers}")
