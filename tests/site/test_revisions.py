"""These tests cover what becomes of a problem once a site has stored it."""

import shutil

from client import eventually
from harness import DOUBLE, LARGE_ONLY, RIGHT, SMALL_ONLY, SiteTest


class RevisionsTest(SiteTest):
    def test_a_stored_problem_needs_no_folder_and_gains_a_new_language(self):
        self.serve("--workers=0")
        shutil.rmtree(self.folder / "double")
        self.write("config/arbitro/languages.yaml", "languages:\n  snake: {based_on: python}\n")
        self.serve()
        self.assertIn("double stays as it was loaded", self.server.log.read_text())
        ada = self.script_of("ada")
        answer = ada.send("double", {"filename": "a.py", "source": RIGHT, "language": "snake"})
        self.assertEqual(answer.status, 201, answer.source)
        self.assertEqual(ada.result(answer.json["id"])["score"], 100)

        refusal = self.arbitro("serve", "contest.yaml", "--port=0", "--data", "other", status=2)
        self.assertIn("there is no folder", refusal.stderr)
        self.assertFalse((self.folder / "other").exists())

    def test_a_rejudge_shows_who_moved_and_its_judge_errors(self):
        self.serve()
        ada, bob, admin = self.script_of("ada"), self.script_of("bob"), self.browser_of("admin")
        ada.result(ada.submit(SMALL_ONLY))
        bob.result(bob.submit(LARGE_ONLY))

        def rejudged(revision, manifest):
            self.write("double/problem.yaml", manifest)
            admin.post("/admin/problems/double/reload")
            eventually(lambda: f"Revision {revision} is" in admin.get("/admin/problems").text)
            address = admin.post("/admin/problems/double/rejudge").headers["Location"]
            eventually(lambda: "2 of 2" in admin.get(address).text)
            return admin.get(address).text

        manifest = DOUBLE["problem.yaml"].replace("points: 40", "points: 70")
        self.assertRegex(rejudged(2, manifest), "Who moved.* ada 2 → 1 bob 1 → 2")

        self.write("double/checkers/check.py", "import os\nos.write(2, b'confused')\nos._exit(3)\n")
        page = rejudged(3, manifest + "checker: check.py\n")
        self.assertNotIn("No result changed", page)
        self.assertEqual(page.count("confused"), 2, page)
        self.assert_totals(ada, {"ada": 70, "bob": 60})
