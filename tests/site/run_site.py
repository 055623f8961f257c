"""A site for the tests of runs, which watch the queue in the database."""

import concurrent.futures
import contextlib
import json
import sqlite3

from client import eventually
from harness import SiteTest


def run(client, source, **fields):
    body = {"filename": "a.py", "source": source} | fields
    return client.request("POST", "/api/v1/runs", json.dumps(body))


class RunSite(SiteTest):
    def later(self, work, *arguments, **fields):
        """Starts `work` on another thread, and returns its future."""
        pool = concurrent.futures.ThreadPoolExecutor(1)
        self.addCleanup(pool.shutdown, wait=False)
        return pool.submit(work, *arguments, **fields)

    def query(self, statement):
        with contextlib.closing(sqlite3.connect(self.folder / "data/site.db")) as link, link:
            return link.execute(statement).fetchall()

    def count(self, table):
        return self.query(f"SELECT COUNT(*) FROM {table}")[0][0]

    def await_runs(self, number):
        eventually(lambda: self.count("runs") == self.count("run_contents") == number, 60)

    def assert_refused(self, answer, status, words):
        self.assertEqual(answer.status, status, answer.source)
        self.assertIn(words, answer.source)
