"""These tests check that hidden tests, others' work and frozen results stay where they belong."""

import re

from access_site import (BYSTANDER, PHASES, QUESTION, SOURCE_MARK, AccessSite, address_of,
                         letter_of)
from client import Stream, eventually
from harness import HIDDEN_INPUT, RIGHT, moment, routes


class SecrecyTest(AccessSite):
    def everything_seen_by(self, name):
        clients = [self.browser_of(name), self.script_of(name)] if name else [self.visitor()]
        paths = [address_of(route[4:]) for route in routes() if route.startswith("GET ")]
        paths += ["/submissions?user=author", "/api/v1/submissions?user=author",
                  "/standings?problem=double", "/problems/double?lang=it"]
        paths += ["/api/icpc/event-feed?stream=false", "/api/icpc/problems",
                  "/api/icpc/clarifications"]
        paths += [f"/problems/double/files/{file}" for file in (
            "large.in", "testcases/large.in", "..%2Ftestcases%2Flarge.in", "samples.zip")]
        return "\n".join(client.get(path).text for client in clients for path in paths)

    def test_no_secret_is_in_anything_that_others_can_fetch(self):
        hidden = [HIDDEN_INPUT]
        problem = ["Given a quantity", "Twice as Much", "Data una"]
        personal = [SOURCE_MARK, QUESTION, "the hidden input is seven"]
        for phase in PHASES:
            self.enter(phase, registration=True)
            early = problem if phase == "before" else []
            for name, secrets in ((None, hidden + early + personal), ("author", hidden + early),
                                  ("rival", hidden + early + personal)):
                text = self.everything_seen_by(name)
                self.assertEqual([one for one in secrets if one in text], [], (phase, name))
            text = self.everything_seen_by("admin")
            self.assertEqual([one for one in hidden + problem + personal if one not in text], [])

    def test_the_stderr_of_a_hidden_test_is_for_admins(self):
        for name, count in (("author", 0), ("admin", 1)):
            tests = self.script_of(name).state(1)["report"]["tests"]
            self.assertEqual(sum("seven" in test.get("stderr", "") for test in tests), count)

    def test_the_standings_can_be_kept_from_visitors_and_contestants(self):
        paths = ("/standings", "/standings.csv", "/api/v1/standings")
        for setting, expected in (("contestants", "Lyy"), ("admins", "LFy")):
            self.enter("running", standings=setting)
            clients = (self.visitor(), self.browser_of("author"), self.browser_of("admin"))
            for path in paths:
                self.assertEqual("".join(letter_of(one.get(path)) for one in clients), expected)
            self.assertEqual(self.visitor().get("/api/v1/events").status, 401)

    def test_a_frozen_result_reaches_only_its_author_and_admins(self):
        self.enter("frozen")
        author, rival = self.script_of("author"), self.script_of("rival")
        admin = self.browser_of("admin")
        self.serve("--workers=0")
        number = author.submit(RIGHT)
        # A new server has no event about the submission itself left to send.
        self.serve("--workers=0")
        paths = ("/standings", "/standings.csv", "/api/v1/standings", "/api/v1/standings?view=all")
        eventually(lambda: '"pending":2' in rival.get("/api/v1/standings").source)

        def boards():
            return [rival.get(path).source.split("<main")[-1] for path in paths]

        before = boards()
        with Stream(rival) as rivals, Stream(author) as authors, Stream(admin) as admins:
            self.launch("worker", *self.place)
            self.assertIn('"verdict":"AC"', authors.until('"verdict":"AC"'))
            self.assertIn(f'"id":{number}', admins.until("event: standings"))
            admin.post("/admin/announcements", text="the end of the test", problem="")
            heard = rivals.until("the end of the test")
            self.assertEqual(re.findall("event: (.*)", heard), ["message"])
        self.assertEqual(boards(), before)
        self.assertEqual(admin.totals()["author"], 100)

        admin.post("/admin/freeze?to=off")
        self.assertEqual(rival.totals()["author"], 100)
        admin.post("/admin/freeze?to=on")
        self.assertEqual(rival.totals()["author"], 0)

    def test_extending_the_contest_does_not_thaw_the_standings(self):
        self.configure(start=moment(-3600), duration="90m", freeze="40m")
        self.serve()
        rival = self.script_of("rival")
        rival.result(rival.submit(RIGHT))
        self.configure(start=moment(-3600), duration="3h", freeze="40m")
        self.serve()
        self.assertIn("the freeze has begun", self.server.log.read_text())
        self.assertEqual(self.visitor().totals()["rival"], 0)
        self.browser_of("admin").post("/admin/freeze?to=off")
        self.assertEqual(self.visitor().totals()["rival"], 100)

    def test_a_contest_does_not_become_a_practice_site_without_its_file(self):
        self.serve(contest=())
        self.assertEqual(self.visitor().get("/api/v1/contest").json["title"], "The Cup")
        self.assertEqual(self.visitor().get("/register").status, 403)

    def test_revoking_ends_tokens_sessions_and_streams(self):
        admin = self.browser_of("admin")
        script, browser = self.script_of("bystander"), self.browser_of("bystander")
        with Stream(script) as stream:
            admin.post(f"/admin/users/{BYSTANDER}/tokens/revoke")
            stream.until("never sent")  # This call fails unless the stream ends.
        self.assertEqual(script.get("/api/v1/submissions").status, 401)
        self.assertEqual(browser.get("/account").status, 200)

        page = admin.post(f"/admin/users/{BYSTANDER}/password")
        self.assertEqual(letter_of(browser.get("/account")), "L")
        self.passwords["bystander"] = re.search(r"<pre[^>]*>\s*(.*?)</pre>", page.source)[1]
        browser = self.browser_of("bystander")

        admin.post(f"/admin/users/{BYSTANDER}/suspension?to=on")
        self.assertEqual(letter_of(browser.get("/account")), "L")
        self.assertNotIn("bystander", admin.totals())

    def test_a_submission_cannot_read_the_database_or_the_package(self):
        author = self.script_of("author")
        for path in (self.folder / "data/site.db", self.folder / "double/testcases/large.in"):
            self.assertTrue(path.exists())
            result = author.result(author.submit(f"open({str(path)!r})\n{RIGHT}"))
            self.assertEqual(result["verdict"], "RTE")
