"""A release's site opens whole: on SQLite, on PostgreSQL, and moved from one to the other."""

import contextlib
import sqlite3

from client import Client, eventually
from harness import BUILD
from postgres import Postgres
from releases import ReleaseTest, over_releases
from replay import changes, client_of, request
from stored_sites import empty_postgres, psql, restore_postgres, restore_sqlite
from workspace import Workspace


class Sqlite(ReleaseTest):
    recording = "sqlite.json"

    @classmethod
    def setUpClass(cls):
        cls.pins = cls.pinned(cls.recording)
        cls.secrets = cls.pins["secrets"]
        cls.workspace = cls.enterClassContext(Workspace(BUILD, cls.release))
        cls.server = cls.enterClassContext(cls.workspace.serve(cls.restore()))

    @classmethod
    def restore(cls):
        return restore_sqlite(cls.workspace)

    def assert_topic(self, topic, server=None):
        self.assert_answers(server or self.server, self.secrets, self.pins["steps"][topic])

    def admin_of(self, server):
        return client_of(server.port, self.secrets, "admin's token")

    def test_old_passwords_log_in(self):
        self.assertNotIn("password", self.server.greeting)
        for name in ("admin", "zoë"):
            client = Client(self.server.port)
            client.post("/login", name=name, password=self.secrets["bob's password"])
            self.assertIsNone(client.get("/api/v1/contest").json["user"])
            client.post("/login", name=name.upper(), password=self.secrets[f"{name}'s password"])
            self.assertEqual(client.get("/api/v1/contest").json["user"], name)

    def test_old_cookies_and_tokens_have_their_rights(self):
        self.assert_topic("credentials")

    def test_problems_and_their_files(self):
        self.assert_topic("problems")

    def test_sources_download_byte_for_byte(self):
        self.assert_topic("sources")

    def test_results_read_as_they_did(self):
        self.assert_topic("results")

    def test_rejudges_keep_their_history(self):
        self.assert_topic("rejudge")

    def test_messages_keep_their_audience(self):
        self.assert_topic("messages")

    def test_standings_are_frozen_but_for_admins(self):
        self.assert_topic("standings")

    def test_waiting_jobs_are_graded_and_numbers_go_on(self):
        with self.workspace.serve(self.restore(), workers=1) as server:
            admin = self.admin_of(server)
            for number in self.pins["waiting"]:
                eventually(lambda: (now := admin.state(number))["status"] == "done"
                           and not now["rejudging"], 90)
            # The standings may lag for a moment. If they stay wrong, the next check says how.
            with contextlib.suppress(AssertionError):
                eventually(lambda: not any(changes(step, request(server.port, self.secrets, step))
                                           for step in self.pins["steps"]["graded"]), 20)
            self.assert_topic("graded", server)
            self.assertEqual(admin.submit("print(0)\n"), self.pins["last"] + 1)

    def test_the_same_packages_make_no_revision_and_no_rejudge(self):
        # Only before the start does a server reload a package that it takes to have changed.
        place = self.restore()
        with self.workspace.serve(place, "future.yaml"):
            pass
        with self.workspace.serve(place) as server:
            for topic in ("problems", "rejudge", "results"):
                self.assert_topic(topic, server)

    def test_the_tests_have_the_digests_of_the_old_reports(self):
        admin = self.admin_of(self.server)
        for problem in admin.get("/api/v1/problems").json["problems"]:
            slug = problem["slug"]
            listed = admin.get(f"/api/v1/submissions?problem={slug}").json["submissions"]
            report = admin.state(listed[-1]["id"])["report"]
            self.assertEqual(self.workspace.json("generate", slug)["revision"], report["revision"])


class Postgresql(Sqlite):
    recording = "postgres.json"

    @classmethod
    def setUpClass(cls):
        cls.postgres = cls.enterClassContext(Postgres())
        super().setUpClass()

    @classmethod
    def restore(cls):
        return restore_postgres(cls.workspace, cls.postgres)


class Migrated(Postgresql):
    recording = "sqlite.json"

    @classmethod
    def restore(cls, source=None):
        place = empty_postgres(cls.postgres)
        cls.workspace.json("migrate", *(source or restore_sqlite(cls.workspace)), "--to", place[1])
        return place

    def test_every_row_is_copied(self):
        source = restore_sqlite(self.workspace)
        target = self.restore(source)
        database = self.enterContext(contextlib.closing(sqlite3.connect(f"{source[1]}/site.db")))
        tables = {name for name, in database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'")}
        for table in sorted(tables - {"arbitro_changes"}):
            rows = database.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            expected = ["|".join("\\x" + cell.hex() if isinstance(cell, bytes) else str(cell)
                                 for cell in row) for row in rows]
            copied = psql(self.postgres, target, f"SELECT {columns} FROM {table}").splitlines()
            self.assertCountEqual(copied, expected, table)


load_tests = over_releases(Sqlite, Postgresql, Migrated)
