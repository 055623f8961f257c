"""Each key of a release's contest file has the effect that it had."""

from harness import BUILD
from releases import ReleaseTest, over_releases
from stored_sites import restore_sqlite
from workspace import Workspace


class ContestFile(ReleaseTest):
    def setUp(self):
        self.workspace = self.enterContext(Workspace(BUILD, self.release))

    def assert_effects(self, place, site):
        with self.workspace.serve(place, "every-key.yaml") as server:
            self.assert_answers(server, self.pinned("sqlite.json")["secrets"],
                                self.pinned("every-key.json")[site])

    def test_times_problems_and_languages_on_an_empty_site(self):
        self.assert_effects(["--data", "empty"], "empty")

    def test_scoring_access_and_limits_on_the_stored_site(self):
        self.assert_effects(restore_sqlite(self.workspace), "stored")


load_tests = over_releases(ContestFile)
