"""The API keeps a release's statuses, keys, types and values."""

import live_answers
from comparison import shape_changes, value_changes
from harness import BUILD
from postgres import Postgres
from releases import ReleaseTest, over_releases
from stored_sites import restore_postgres, restore_sqlite
from workspace import Workspace


class Api(ReleaseTest):
    def setUp(self):
        self.pins = self.pinned("api.json")
        self.secrets = self.pinned("sqlite.json")["secrets"]
        self.workspace = self.enterContext(Workspace(BUILD, self.release))

    def serve(self, **how):
        return self.workspace.serve(restore_sqlite(self.workspace), **how)

    def test_answers_and_refusals(self):
        for contest, steps in self.pins["requests"].items():
            with self.subTest(contest), self.serve(contest=contest) as server:
                self.assert_answers(server, self.secrets, steps)

    def test_metrics_and_unchanged_standings(self):
        with self.serve() as server:
            metrics = live_answers.metrics(server.port, self.secrets)
            self.assertEqual(value_changes(self.pins["metrics"], metrics), [])
            self.assertEqual(live_answers.status_when_unchanged(server.port, self.secrets), 304)

    def test_events(self):
        with self.serve(workers=1) as server:
            shapes = live_answers.event_shapes(self.workspace, server.port, self.secrets)
        for name, shape in self.pins["events"].items():
            self.assertEqual(shape_changes(shape, shapes[name]), [], name)

    def test_refusals_while_the_database_is_down(self):
        secrets = self.pinned("postgres.json")["secrets"]
        postgres = self.enterContext(Postgres())
        with self.workspace.serve(restore_postgres(self.workspace, postgres)) as server:
            answers = live_answers.outage(server.port, secrets, postgres)
        self.assertEqual(value_changes(self.pins["outage"], answers), [])


load_tests = over_releases(Api)
