"""These tests check that trouble on the host is mended and logged, and never becomes a verdict."""

import os
import shutil
import signal
from pathlib import Path

from client import eventually
from harness import RIGHT, SiteTest


class FaultsTest(SiteTest):
    def start(self):
        self.serve()
        self.ada = self.script_of("ada")
        self.assert_accepted()

    def assert_accepted(self, number=None):
        report = self.ada.result(number or self.ada.submit(RIGHT))["report"]
        self.assertEqual((report["verdict"], report["score"]), ("AC", 100))

    def cached_files(self):
        return [path for path in (self.folder / "cache/v1").glob("files-*/*") if path.is_file()]

    def kill_helpers(self):
        for children in Path(f"/proc/{self.server.pid}/task").glob("*/children"):
            for child in children.read_text().split():
                os.kill(int(child), signal.SIGKILL)

    def test_a_damaged_or_deleted_cache_is_rebuilt(self):
        self.start()
        for path in self.cached_files():
            path.chmod(0o600)
            os.truncate(path, 1)
        self.assert_accepted()
        self.assertIn("damaged", self.server.log.read_text())
        shutil.rmtree(self.folder / "cache")
        self.assert_accepted()
        self.assertIn("deleted", self.server.log.read_text())

    def test_dead_helpers_are_replaced(self):
        self.start()
        self.kill_helpers()
        self.assert_accepted()
        self.assertIn("sandbox", self.server.log.read_text())

    def test_a_running_server_keeps_its_cache_within_the_bound(self):
        self.environment["ARBITRO_CACHE_SIZE"] = "1MiB"
        self.start()
        admin = self.browser_of("admin")
        for revision in range(2, 7):
            self.write("double/testcases/small.in", "7\n" + " " * (300_000 + revision))
            admin.post("/admin/problems/double/reload")
            eventually(lambda: f"Revision {revision} is" in admin.get("/admin/problems").text)
            self.assert_accepted()
        eventually(lambda: sum(map(os.path.getsize, self.cached_files())) <= 2**20, 30)
