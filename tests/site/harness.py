"""This harness gives each test a real `arbitro serve` with one small problem."""

import datetime
import io
import json
import os
import re
import signal
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

from client import Client, eventually

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("ARBITRO_BUILD", ROOT / "build"))

RIGHT = "print(2 * int(input()))\n"
SMALL_ONLY = "n = int(input())\nprint(2 * n if n < 100 else 0)\n"
LARGE_ONLY = "n = int(input())\nprint(2 * n if n > 100 else 0)\n"
WRONG = "print(-1)\n"
HIDDEN_INPUT = "738219465"

DOUBLE = {
    "problem.yaml": """format: 1
title: Twice as Much
limits: {time: 5s}
subtasks:
  - {name: sample, points: 0, public: true, tests: [{file: sample.in}]}
  - {name: small, points: 40, tests: [{file: small.in}]}
  - {name: large, points: 60, tests: [{file: large.in}]}
""",
    "statement.md": "# Twice as Much\n\nGiven a quantity $n$, print $2n$.\n\n![Scale](scale.svg)\n",
    "statement.it.md": "# Il doppio\n\nData una quantità, stampa il doppio.\n",
    "scale.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
    "testcases/sample.in": "21\n", "testcases/sample.ans": "42\n",
    "testcases/small.in": "7\n", "testcases/small.ans": "14\n",
    "testcases/large.in": f"{HIDDEN_INPUT}\n", "testcases/large.ans": f"{2 * int(HIDDEN_INPUT)}\n",
}


def moment(seconds):
    """Returns the time `seconds` from now, rounded up to a millisecond."""
    time = datetime.datetime.now(datetime.timezone.utc) + datetime.timedelta(seconds=seconds)
    time += datetime.timedelta(microseconds=999)
    return time.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def routes(*scopes):
    """Returns routes such as "GET /login", in the scope "site", "contest" or by default both."""
    listing = subprocess.run([BUILD / "tests/list-routes"], check=True, capture_output=True,
                             text=True)
    pairs = (line.rsplit(" ", 1) for line in listing.stdout.splitlines())
    return [route for route, scope in pairs if scope in scopes or not scopes]


def zip_of(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for name, text in files.items():
            writer.writestr(name, text)
    return archive.getvalue()


class SiteTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="arbitro site ")))
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith("ARBITRO_")}
        self.environment |= {"ARBITRO_CACHE": str(self.folder / "cache"),
                             "XDG_CONFIG_HOME": str(self.folder / "config"),
                             "XDG_DATA_HOME": str(self.folder / "share")}
        self.place = ["--data", "data"]
        self.port = 0
        self.server = None
        self.launches = 0
        self.passwords = {}
        for name, text in DOUBLE.items():
            self.write(f"double/{name}", text)
        self.configure()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def allow_long_waits(self):
        """Raises the time limit, so that a submission may wait at a gate for minutes."""
        self.write("double/problem.yaml", DOUBLE["problem.yaml"].replace("time: 5s", "time: 200s"))

    def configure(self, file="contest.yaml", **settings):
        usual = {"format": 1, "title": "The Cup", "problems": ["double"],
                 "limits": {"submissions": "unlimited"}}
        self.write(file, json.dumps(usual | settings))

    def add_contest(self, slug, **settings):
        """Stores a further contest, or changes it, and returns what the command prints."""
        self.configure(f"{slug}.yaml", **{"slug": slug, "title": slug.title()} | settings)
        done = self.arbitro("contest", "add", f"{slug}.yaml", "--json", *self.place)
        return json.loads(done.stdout)

    def enrol(self, slug, *names, role="contestant"):
        for name in names:
            self.password_of(name)
        self.arbitro("contest", "enrol", slug, *names, "--role", role, *self.place)

    def id_of(self, name):
        page = self.browser_of("admin").get("/admin/users").source
        return int(re.search(f'/admin/users/(\\d+)"><bdi>{name}<', page)[1])

    def arbitro(self, *arguments, status=0):
        done = subprocess.run([BUILD / "bin/arbitro", *arguments], cwd=self.folder, text=True,
                              env=self.environment, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, status, done.stdout + done.stderr)
        return done

    def launch(self, *arguments, **environment):
        """Starts a server or a worker, and waits for the greeting that shows it is ready."""
        self.launches += 1
        log = self.folder / f"log-{self.launches}"
        with open(log, "wb") as errors:
            process = subprocess.Popen([BUILD / "bin/arbitro", *arguments, "--json"], text=True,
                                       cwd=self.folder, env=self.environment | environment,
                                       stdout=subprocess.PIPE, stderr=errors)
        process.log = log
        self.addCleanup(self.end, process)
        text = ""
        with process.stdout:
            while not text.endswith("\n}\n") and (line := process.stdout.readline()):
                text += line
        if "isolation none" in text:
            self.skipTest("this host has no sandbox with isolation")
        self.assertNotIn('"error"', text)
        process.greeting = json.loads(text)
        return process

    def end(self, process):
        if process.poll() is None:
            process.send_signal(signal.SIGCONT)
            process.terminate()
            process.wait(90)
        self.assertIn(process.returncode, (0, -signal.SIGKILL), process.log.read_text())

    def serve(self, *options, contest=("contest.yaml",)):
        """Starts the server, or starts it again on the same port."""
        if self.server:
            self.end(self.server)
        self.server = self.launch("serve", *contest, *self.place, f"--port={self.port}", *options)
        self.url = self.server.greeting["url"].rstrip("/")
        self.port = int(self.url.rsplit(":", 1)[1])
        if "password" in self.server.greeting:
            self.passwords["admin"] = self.server.greeting["password"]

    def password_of(self, name):
        if name not in self.passwords:
            self.passwords[name] = self.arbitro("user", "add", name, *self.place).stdout.strip()
        return self.passwords[name]

    def visitor(self):
        return Client(self.port)

    def browser_of(self, name):
        client = self.visitor()
        answer = client.post("/login", name=name, password=self.password_of(name))
        self.assertEqual(answer.status, 303, answer.text)
        return client

    def script_of(self, name):
        self.password_of(name)
        return Client(self.port, self.arbitro("user", "token", name, *self.place).stdout.strip())

    def assert_totals(self, client, expected):
        try:
            eventually(lambda: client.totals() == expected, 30)
        finally:
            self.assertEqual(client.totals(), expected)
