"""These tests check that kills, stops, backups and databases of other versions lose no data."""

import contextlib
import http.client
import random
import socket
import sqlite3
import threading
import time

from client import eventually
from gate import Gate
from harness import RIGHT, SMALL_ONLY, SiteTest


class DurabilityTest(SiteTest):
    def query(self, statement):
        with contextlib.closing(sqlite3.connect(self.folder / "data/site.db")) as database:
            with database:
                return database.execute(statement).fetchall()

    def kill(self):
        self.server.kill()
        self.server.wait()

    def refuses_connections(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) != 0

    def test_fifty_kills_lose_no_acknowledged_submission(self):
        self.serve()
        clients = [self.script_of(name) for name in ("ada", "bob")]
        acknowledged = {}
        finished = threading.Event()

        def keep_submitting(client):
            count = 0
            while not finished.wait(0.5):
                count += 1
                source = f"# {client.token[-6:]} {count}\n" + (RIGHT if count % 2 else SMALL_ONLY)
                with contextlib.suppress(OSError, http.client.HTTPException):
                    acknowledged[source] = client.submit(source)

        threads = [threading.Thread(target=keep_submitting, args=[one]) for one in clients]
        for thread in threads:
            thread.start()
        chance = random.Random(7)
        try:
            for kills in range(1, 51):
                eventually(lambda: len(acknowledged) > kills)
                # On a slow host, the kills could interrupt one job so often that the queue gives it
                # up.
                eventually(lambda: not self.query("SELECT 1 FROM jobs WHERE lapses >= 15"))
                time.sleep(chance.uniform(0, 0.25))  # The delay varies what the kill interrupts.
                self.kill()
                self.serve()
        finally:
            finished.set()
            for thread in threads:
                thread.join()

        self.assertGreater(len(acknowledged), 50)
        eventually(lambda: not self.query("SELECT 1 FROM jobs"), 400)
        admin = self.script_of("admin")
        for source, number in acknowledged.items():
            self.assertEqual(admin.get(f"/submissions/{number}/files/solution.py").source, source)
            state = admin.state(number)
            self.assertEqual(state["score"], 100 if RIGHT in source else 40, state)
        self.assertEqual(self.query("SELECT submission FROM results ORDER BY submission"),
                         self.query("SELECT id FROM submissions ORDER BY id"))
        self.assertEqual(self.query("PRAGMA integrity_check"), [("ok",)])

    def test_a_dead_workers_job_is_taken_over(self):
        self.allow_long_waits()
        self.serve("--workers=0")
        ada = self.script_of("ada")
        first = self.launch("worker", *self.place)
        gate = Gate()
        number = ada.submit(gate.code + RIGHT)
        eventually(gate.waiting)
        self.assertEqual(ada.state(number)["status"], "running")
        first.kill()
        first.wait()
        [(due,)] = self.query("SELECT due FROM jobs")
        self.assertLessEqual(due / 1000, time.time() + 10)
        self.launch("worker", *self.place)
        gate.open_until(lambda: ada.state(number)["status"] == "done")
        self.assertEqual(ada.result(number)["verdict"], "AC")
        self.assertEqual(self.query("SELECT count(*) FROM results"), [(1,)])

    def test_sigterm_finishes_the_running_job_and_keeps_the_rest(self):
        self.allow_long_waits()
        self.serve("--workers=1")
        ada = self.script_of("ada")
        gate = Gate()
        numbers = [ada.submit(source) for source in (gate.code + RIGHT, RIGHT)]
        eventually(gate.waiting)
        self.server.terminate()
        eventually(self.refuses_connections)
        gate.open_until(lambda: self.server.poll() is not None)
        self.end(self.server)
        self.assertEqual(self.query("SELECT submission, worker FROM jobs"), [(numbers[1], 0)])
        self.serve()
        self.assertNotIn("password", self.server.greeting)
        self.assertEqual([ada.result(number)["score"] for number in numbers], [100, 100])

    def test_a_backup_of_a_running_site_can_be_served(self):
        self.serve()
        ada = self.script_of("ada")
        ada.result(ada.submit(SMALL_ONLY))
        (self.folder / "restored").mkdir()
        self.arbitro("backup", "restored/site.db", *self.place)
        self.arbitro("backup", "restored/site.db", *self.place, status=2)
        ada.submit(RIGHT)
        self.place = ["--data", "restored"]
        self.serve()
        self.assertEqual(ada.totals(), {"ada": 40})

    def test_a_newer_database_is_refused_untouched(self):
        self.password_of("ada")
        self.query("UPDATE arbitro_schema SET version = version + 1")
        before = (self.folder / "data/site.db").read_bytes()
        refusal = self.arbitro("serve", "contest.yaml", "--port=0", *self.place, status=2)
        self.assertIn("newer Arbitro", refusal.stderr)
        self.assertEqual((self.folder / "data/site.db").read_bytes(), before)

    def test_what_cannot_be_served_is_refused_with_its_cause(self):
        self.serve("--workers=0")
        self.write("languages.yaml", "format: 1\nlanguages: [pyhton]\nproblems: [double]\n")
        for arguments, cause in (
                (("contest.yaml", "--isolation=none", "--port=0"), "isolation none"),
                (("contest.yaml", f"--port={self.port}"), str(self.port)),
                (("languages.yaml", "--port=0"), "languages.yaml:2"),
                (("absent.yaml",), "absent.yaml")):
            self.assertIn(cause, self.arbitro("serve", *arguments, *self.place, status=2).stderr)
        self.arbitro("user", "token", "ada", "--data", "misspelt", status=2)
        self.assertFalse((self.folder / "misspelt").exists())
