"""These tests check whose work counts when: windows, extra time, late work and practice."""

import json

from client import eventually
from harness import RIGHT, SMALL_ONLY, SiteTest, moment

PROGRAM = {"filename": "a.py", "source": RIGHT}


class TimesTest(SiteTest):
    def start(self, **settings):
        self.configure(**{"start": moment(-3600), "end": moment(3600)} | settings)
        self.serve()
        self.admin, self.ada, self.bob = (
            self.browser_of("admin"), self.script_of("ada"), self.script_of("bob"))

    def change(self, **settings):
        answer = self.admin.post("/admin/settings", **settings)
        if answer.status == 409:
            answer = self.admin.confirm("/admin/settings", answer)
        self.assertEqual(answer.status, 303, answer.text)

    def finish(self):
        self.change(end=moment(0))
        eventually(lambda: self.visitor().get("/api/v1/contest").json["phase"] == "over")

    def extend(self, *options):
        done = self.arbitro("contest", "extend", "main", "ada", "--json", *options, *self.place)
        return json.loads(done.stdout)

    def test_a_window_opens_when_its_clock_starts_and_only_once(self):
        self.start(window="30m")
        self.assertEqual(self.ada.get("/api/v1/problems/double").status, 403)
        self.assertEqual(self.ada.send("double", PROGRAM).status, 403)
        own = self.ada.request("POST", "/api/v1/clock").json["own"]
        self.assertEqual(own["phase"], "running")
        self.serve()
        self.assertEqual(self.ada.request("POST", "/api/v1/clock").json["own"], own)
        self.ada.submit(RIGHT)
        self.assert_totals(self.ada, {"ada": 100, "bob": 0})
        self.assertEqual(self.bob.get("/api/v1/problems/double").status, 403)

    def test_a_window_closes_while_the_contest_goes_on(self):
        self.start(window="1s")
        self.ada.request("POST", "/api/v1/clock")
        eventually(lambda: self.ada.get("/api/v1/contest").json["own"]["phase"] == "over")
        for query in ("", "?practice=yes"):
            self.assertEqual(self.ada.send("double", PROGRAM, query).status, 403)
        self.extend("--by", "10m")
        self.ada.submit(RIGHT)
        self.assert_totals(self.ada, {"ada": 100, "bob": 0})

    def test_extra_time_is_for_one_participant_and_perhaps_one_problem(self):
        self.start(problems=["double", {"package": "double", "slug": "again"}])
        self.finish()
        self.assertEqual(self.extend("--by", "5m", "--problem", "again")["extra_time"], "5m")
        self.assertEqual(self.extend("--by", "5m", "--problem", "again")["extra_time"], "10m")
        self.assertEqual(self.ada.send("double", PROGRAM).status, 403)
        self.assertEqual(self.bob.send("again", PROGRAM).status, 403)
        self.assertFalse(self.ada.send("again", PROGRAM).json["late"])
        self.assert_totals(self.bob, {"ada": 100, "bob": 0})

    def test_late_work_is_marked_everywhere(self):
        self.start(late_submissions=True)
        self.finish()
        self.write("a.py", RIGHT)
        self.environment |= {"ARBITRO_URL": self.url, "ARBITRO_TOKEN": self.ada.token}
        self.assertIn("late", self.arbitro("submit", "double", "a.py").stderr)
        self.assertTrue(self.ada.state(1)["late"])
        self.assertTrue(self.ada.get("/api/v1/submissions").json["submissions"][0]["late"])
        for path in ("/submissions", "/submissions/1", "/problems/double"):
            self.assertIn("Accepted Late", self.browser_of("ada").get(path).text, path)
        self.assertIn("Accepted Late", self.admin.get(f"/admin/users/{self.id_of('ada')}").text)
        self.assertEqual(self.ada.totals(), {"ada": 0, "bob": 0})

    def test_whoever_would_move_is_shown_before_late_work_counts(self):
        self.start(late_submissions=True)
        self.bob.result(self.bob.submit(SMALL_ONLY))
        self.finish()
        self.ada.result(self.ada.submit(RIGHT))
        moves = self.extend("--by", "1h", "--dry-run")["moves"]
        self.assertEqual([(one["user"], one["before"]["rank"], one["after"]["rank"])
                          for one in moves], [("ada", 2, 1), ("bob", 1, 2)])
        self.assertEqual(self.admin.post(f"/admin/people/{self.id_of('ada')}/time",
                                         extra="1h").status, 409)
        warning = self.admin.post("/admin/settings", end=moment(3600))
        self.assertIn("ada rank 2, total 0 rank 1, total 100", warning.text)
        self.assertEqual(self.ada.totals(), {"ada": 0, "bob": 40})

        # Somebody whom the warning did not name must not move unseen.
        self.bob.result(self.bob.submit(RIGHT))
        warning = self.admin.confirm("/admin/settings", warning)
        self.assertIn("bob rank 1, total 40 rank 1, total 100", warning.text)
        self.assertEqual(self.admin.confirm("/admin/settings", warning).status, 303)
        self.assert_totals(self.ada, {"ada": 100, "bob": 100})
        self.assertFalse(self.ada.state(2)["late"])

    def test_a_changed_file_names_whoever_it_moves(self):
        self.start(late_submissions=True, end=moment(-60))
        self.ada.result(self.ada.submit(RIGHT))
        self.start(late_submissions=True)
        self.assertIn("ada: rank 1 with 0 → rank 1 with 100", self.server.log.read_text())

    def test_practice_never_counts_even_if_the_end_moves(self):
        self.start()
        self.finish()
        self.assertIn("only submissions for practice", self.ada.send("double", PROGRAM).text)
        result = self.ada.result(self.ada.submit(RIGHT, query="?practice=yes"))
        self.assertEqual((result["mode"], result["late"]), ("practice", False))
        self.assertIn("Solved afterwards", self.browser_of("ada").get("/").text)
        self.change(practice="false")
        self.assertEqual(self.ada.send("double", PROGRAM, "?practice=yes").status, 403)
        self.change(end=moment(3600))
        self.assertEqual(self.ada.totals(), {"ada": 0, "bob": 0})

    def test_a_virtual_run_meets_the_standings_as_they_were(self):
        self.start()
        self.bob.result(self.bob.submit(SMALL_ONLY))
        self.assertEqual(self.browser_of("ada").post("/virtual").status, 400)
        self.finish()
        self.browser_of("ada").post("/virtual")
        self.assertEqual(self.ada.result(self.ada.submit(RIGHT))["mode"], "virtual")
        rows = self.ada.get("/api/v1/standings?view=virtual").json["rows"]
        # Bob scored an hour into the contest, and Ada's run has only just begun.
        self.assertEqual([(row["user"], row["total"]) for row in rows], [("ada", 100), ("bob", 0)])
        self.assertEqual(self.ada.totals(), {"ada": 0, "bob": 40})
        self.assertEqual(self.bob.get("/api/v1/standings?view=virtual").status, 404)

    def test_somebody_who_joins_after_the_end_is_not_ranked(self):
        self.start(access="open")
        self.finish()
        self.browser_of("ada").post("/join")
        self.ada.submit(RIGHT, query="?practice=yes")
        self.assertEqual(self.ada.totals(), {})

    def test_a_lifted_freeze_stays_lifted_after_an_extension_and_a_restart(self):
        self.start(freeze=moment(-60))
        self.ada.result(self.ada.submit(RIGHT))
        self.assertIn("Lift it first", self.admin.post("/admin/settings", freeze="").text)
        self.change(end=moment(7200))
        self.finish()
        self.admin.post("/admin/freeze?to=off")
        self.serve()
        self.assertEqual(self.visitor().totals(), {"ada": 100, "bob": 0})

    def test_feedback_is_the_same_on_the_page_and_in_the_api(self):
        self.start()
        number = self.ada.submit(SMALL_ONLY)
        for feedback, tests, subtasks in (("tests", 3, 3), ("subtasks", 1, 3), ("verdict", 1, 1)):
            self.change(feedback=feedback)
            report = self.ada.result(number)["report"]
            self.assertEqual((len(report["tests"]), len(report["subtasks"])), (tests, subtasks))
            page = self.browser_of("ada").get(f"/submissions/{number}").text
            self.assertEqual(page.count("large") > 0, subtasks == 3, page)
            self.assertEqual("decided by test" in page, tests == 3, page)
            self.assertEqual(len(self.admin.state(number)["report"]["tests"]), 3)

    def test_late_work_without_a_clock_counts_after_an_extension(self):
        self.start(window="30m", late_submissions=True)
        self.finish()
        self.assertIn("Submit for practice", self.browser_of("ada").get("/problems/double").text)
        self.assertTrue(self.ada.result(self.ada.submit(RIGHT))["late"])
        self.assertEqual(self.extend("--by", "1d")["moves"][0]["after"]["total"], 100)
        self.assert_totals(self.ada, {"ada": 100, "bob": 0})

    def test_extra_time_for_one_problem_lets_the_clock_start_and_keeps_its_tags_hidden(self):
        self.start(window="30m", problems=[{"package": "double", "tags": ["hint"]}])
        self.finish()
        self.extend("--by", "1d", "--problem", "double")
        ada = self.browser_of("ada")
        self.assertIn("Start my clock", ada.get("/").text)
        ada.post("/clock")
        self.assertFalse(self.ada.send("double", PROGRAM).json["late"])
        for path in ("/archive", "/", "/problems/double"):
            self.assertNotIn("hint", ada.get(path).text)
            self.assertIn("hint", self.browser_of("bob").get(path).text)
