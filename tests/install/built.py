"""This module finds the build under test, and runs programs without the user's own settings."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ARBITRO_BUILD", ROOT / "build")).resolve()
PROGRAM = BUILD / "bin/arbitro"


class BuildTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="arbitro ")))
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith("ARBITRO_") and name != "DESTDIR"}
        for kind in "CACHE", "CONFIG", "DATA":
            self.environment[f"XDG_{kind}_HOME"] = str(self.folder / f".{kind.lower()}")

    def write(self, name, text=""):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / name).write_text(text)

    def attempt(self, *command, **options):
        return subprocess.run(command, cwd=self.folder, env=self.environment, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True, **options)

    def output(self, *command, **options):
        result = self.attempt(*command, **options)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def command_names(self):
        listing = self.output(PROGRAM, "--help").partition("\nCommands:\n")[2].split("\n\n")[0]
        names = re.findall(r"^  (\w\S*)", listing, re.MULTILINE)
        self.assertLess({"list", "grade", "serve", "worker", "cache"}, set(names))
        return names
