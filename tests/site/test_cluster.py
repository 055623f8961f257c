"""These tests run servers and workers that share nothing but PostgreSQL."""

import shutil
import signal

from client import Client, Stream, eventually
from gate import Gate
from harness import RIGHT, SMALL_ONLY, SiteTest
from postgres import PASSWORD, Postgres, installed_programs


class ClusterTest(SiteTest):
    def setUp(self):
        super().setUp()
        if installed_programs() is None:
            self.skipTest("PostgreSQL is not installed (package postgresql)")
        self.postgres = self.enterContext(Postgres())
        self.place = ["--db", self.postgres.url]

    def start_worker(self, name, **environment):
        return self.launch("worker", "--workers=1", ARBITRO_DB=self.postgres.url,
                           ARBITRO_CACHE=str(self.folder / f"cache-{name}"), **environment)

    def is_busy(self, worker):
        return self.postgres.query(
            "SELECT 1 FROM jobs JOIN workers ON workers.id = jobs.worker "
            f"WHERE encode(workers.name, 'escape') ~ '[^0-9]{worker.pid}$'")

    def test_a_kill_a_pause_and_a_database_restart_lose_and_repeat_nothing(self):
        self.allow_long_waits()
        self.serve("--workers=0")
        shutil.rmtree(self.folder / "double")
        ada, bob = self.script_of("ada"), self.script_of("bob")
        killed, paused, steady = (self.start_worker(name) for name in "abc")
        self.assertIn("shell", set(steady.greeting["languages"]))
        scores = {}

        def submit_some(gate):
            for _ in range(3):
                scores[ada.submit(gate.code + RIGHT)] = 100
                scores[bob.submit(gate.code + SMALL_ONLY)] = 40

        def await_all(gate):
            gate.open_until(lambda: not self.postgres.query("SELECT 1 FROM jobs"))

        first, second = Gate(), Gate()
        submit_some(first)
        for worker, stop in ((killed, signal.SIGKILL), (paused, signal.SIGSTOP)):
            eventually(lambda: self.is_busy(worker))
            worker.send_signal(stop)
        killed.wait()
        await_all(first)
        paused.send_signal(signal.SIGCONT)

        submit_some(second)
        eventually(lambda: self.is_busy(paused) and self.is_busy(steady))
        self.postgres.crash()
        self.assertEqual(self.visitor().get("/healthz").status, 503)
        self.assertEqual(ada.send("double", {"filename": "a.py", "source": RIGHT}).status, 503)
        self.postgres.start()
        eventually(lambda: self.visitor().get("/healthz").status == 200)
        submit_some(second)
        await_all(second)

        admin = self.script_of("admin")
        self.assertEqual({number: admin.state(number)["score"] for number in scores}, scores)
        self.assertEqual(self.postgres.query("SELECT submission FROM results ORDER BY submission"),
                         [str(number) for number in sorted(scores)])
        self.assert_totals(admin, {"ada": 100, "bob": 40})
        for process in (self.server, paused, steady):
            self.assertNotIn(PASSWORD, process.log.read_text() + str(process.greeting))

    def test_two_servers_are_one_site(self):
        self.serve("--workers=0")
        ada = self.script_of("ada")
        second = self.launch("serve", "contest.yaml", *self.place, "--port=0", "--workers=0")
        there = Client(int(second.greeting["url"].rstrip("/").rsplit(":", 1)[1]), ada.token)
        self.start_worker("a")
        with Stream(there) as stream:
            ada.submit(RIGHT)
            self.assertIn('"verdict":"AC"', stream.until('"verdict":"AC"'))
        self.assert_totals(there, {"ada": 100})

    def test_a_full_disk_refuses_a_submission_until_there_is_room(self):
        self.serve()
        ada = self.script_of("ada")
        self.postgres.query("CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS "
                            "'BEGIN RAISE disk_full; END'; "
                            "CREATE TRIGGER no_room BEFORE INSERT ON jobs "
                            "EXECUTE FUNCTION no_room()")
        refusal = ada.send("double", {"filename": "a.py", "source": RIGHT})
        self.assertEqual(refusal.status, 503)
        self.assertIn("disk is full", refusal.source)
        self.assertEqual(self.postgres.query("SELECT id FROM submissions"), [])
        self.postgres.query("DROP FUNCTION no_room CASCADE")
        self.assertEqual(ada.result(ada.submit(RIGHT))["score"], 100)

    def test_a_submission_cannot_learn_where_the_database_is(self):
        self.serve("--workers=0")
        self.start_worker("a")
        ada = self.script_of("ada")
        spy = f"""import glob, os
seen = str(os.environ)
for name in glob.glob("/proc/*/cmdline") + glob.glob("/proc/*/environ"):
    try:
        seen += open(name, errors="replace").read()
    except OSError:
        pass
assert "postgres" not in seen and {PASSWORD!r} not in seen
"""
        self.assertEqual(ada.result(ada.submit(spy + RIGHT))["verdict"], "AC")

    def test_a_site_moves_from_sqlite(self):
        self.place = ["--data", "data"]
        self.serve()
        ada, browser = self.script_of("ada"), self.browser_of("ada")
        ada.result(ada.submit(SMALL_ONLY))
        self.serve("--workers=0")
        waiting = ada.submit(RIGHT)
        self.end(self.server)
        self.arbitro("migrate", *self.place, "--to", self.postgres.url)
        self.arbitro("migrate", *self.place, "--to", self.postgres.url, status=2)
        self.place = ["--db", self.postgres.url]
        self.serve()
        self.assertEqual([browser.result(number)["score"] for number in (1, waiting)], [40, 100])
        self.assertEqual(ada.submit(RIGHT), waiting + 1)
