"""These tests keep several contests on one site, and make and edit them through its pages."""

import re
import shutil

from client import eventually
from harness import DOUBLE, RIGHT, SMALL_ONLY, WRONG, SiteTest, moment, zip_of

CHECKED = DOUBLE | {
    "problem.yaml": DOUBLE["problem.yaml"] + "solutions:\n  right.py: AC\n",
    "reference/right.py": RIGHT}


class ContestsTest(SiteTest):
    def setUp(self):
        super().setUp()
        self.serve()
        self.admin = self.browser_of("admin")

    def create(self, client, slug, query="", **fields):
        answer = client.post("/contests/new" + query, **{"title": slug.title()} | fields)
        self.assertEqual(answer.headers["Location"], f"/c/{slug}/admin/problems", answer.text)
        return client.within(slug)

    def upload(self, owner, files, path="/admin/problems", **fields):
        answer = owner.post(path, package=("Double.zip", zip_of(files)), **fields)
        self.assertEqual(answer.status, 303, answer.text)
        eventually(lambda: "Loading the package" not in owner.get("/admin/problems").text)
        return owner.get("/admin/problems").text

    def test_the_home_page_lists_what_each_user_may_see(self):
        self.add_contest("past", start=moment(-7200), duration="1h")
        self.add_contest("coming", start=moment(7200), duration="1h", access="open")
        self.add_contest("private", access="enrolled")
        self.enrol("private", "ada")
        self.assertRegex(self.browser_of("ada").get("/").text,
                         "Running The Cup .* Private .* Coming Coming .* Past Past")
        for client in (self.visitor(), self.browser_of("bob")):
            self.assertNotIn("Private", client.get("/").text)
            listed = client.get("/api/v1/contests").json["contests"]
            self.assertEqual([one["slug"] for one in listed], ["main", "past", "coming"])

    def test_each_contest_has_its_own_results_messages_and_rate_limit(self):
        for slug in ("one", "two"):
            self.add_contest(slug, limits={"submissions": "1/day"})
        ada = self.script_of("ada")
        for slug, source in (("one", RIGHT), ("two", SMALL_ONLY)):
            ada.within(slug).submit(source)
        self.admin.within("one").post("/admin/announcements", text="Only for one")
        for slug, total, messages in (("one", 100, 1), ("two", 40, 0), (None, 0, 0)):
            self.assert_totals(ada.within(slug), {"ada": total})
            self.assertEqual(len(ada.within(slug).get("/api/v1/messages").json["messages"]),
                             messages)

    def test_an_upload_is_checked_graded_with_and_kept_over_a_restart(self):
        owner = self.create(self.admin, "week", start=moment(3600))
        self.assertIn("The checks found no fault 3 tests · 1 solution", self.upload(owner, CHECKED))
        owner.post("/admin/settings", start="")
        self.enrol("week", "ada")
        self.end(self.server)
        shutil.rmtree(self.folder / "double")
        shutil.rmtree(self.folder / "cache")
        self.serve(contest=())
        for contest in ("week", None):
            ada = self.script_of("ada").within(contest)
            self.assertEqual(ada.result(ada.submit(RIGHT))["score"], 100)

    def test_a_faulty_upload_stays_hidden_and_never_replaces_a_version_unasked(self):
        owner = self.create(self.admin, "week", start=moment(3600))
        faulty = CHECKED | {"reference/right.py": WRONG}
        self.assertRegex(self.upload(owner, faulty), "Hidden .* The checks found faults .*right.py")
        version = "/admin/problems/double/package"
        self.assertIn("The checks found no fault", self.upload(owner, CHECKED, version))
        faulty["testcases/small.in"] = "8\n"
        self.assertIn("the last revision stays in use", self.upload(owner, faulty, version))
        self.assertIn("Earlier results stand",
                      self.upload(owner, faulty, version, despite_faults="yes"))

    def test_what_is_no_package_is_refused_with_its_cause(self):
        owner = self.create(self.admin, "week")
        self.assertIn("as a zip", owner.post("/admin/problems", package=("a.zip", "text")).text)
        page = self.upload(owner, {"problem.yaml": "format: 1\nlimits: {tim: 1s}\n"})
        self.assertRegex(page, "The package was not taken .*'tim'")
        self.assertNotIn("/tmp", page)

    def test_a_copy_has_the_problems_and_the_people_but_no_submissions(self):
        self.add_contest("old", access="enrolled", feedback="subtasks")
        self.enrol("old", "ada")
        self.enrol("old", "olga", role="owner")
        ada = self.script_of("ada")
        ada.within("old").submit(RIGHT)
        olga = self.create(self.browser_of("olga"), "new", "?from=old", people="yes")
        self.assertEqual(ada.within("new").get("/api/v1/contest").json["feedback"], "subtasks")
        self.assertEqual(ada.within("new").totals(), {"ada": 0})

        self.upload(olga, DOUBLE | {"testcases/large.ans": "0\n"}, "/admin/problems/double/package")
        self.assertEqual([ada.result(ada.within(slug).submit(RIGHT))["score"]
                          for slug in ("old", "new")], [100, 40])

    def test_the_library_offers_only_the_problems_of_ones_own_contests(self):
        self.add_contest("old", access="enrolled")
        self.enrol("old", "olga", role="owner")
        olga = self.create(self.browser_of("olga"), "new")
        self.assertEqual(re.findall('name="problem" value="(.*?)"',
                                    olga.get("/admin/library").source), ["old/double"])
        self.assertEqual(olga.post("/admin/library", problem="double", slug="a").status, 400)
        self.assertEqual(olga.post("/admin/library", problem="old/double", slug="a").status, 303)
        self.assertEqual(olga.post("/admin/library", problem="old/double", slug="a").status, 400)
        self.assertIn("Twice as Much", olga.get("/problems/a").text)

    def test_a_name_is_taken_once_and_freed_by_deleting(self):
        owner = self.create(self.admin, "week")
        self.assertIn("already a contest", self.admin.post("/contests/new", title="Week").text)
        self.assertEqual(owner.post("/admin/delete").status, 303)
        self.assertEqual(owner.get("/").status, 404)
        self.create(self.admin, "week")

    def test_joining_by_code_or_by_asking_until_an_owner_removes_one(self):
        code = self.add_contest("coded", access="code")["join_code"]
        self.add_contest("open", access="open")
        ada = self.browser_of("ada")
        self.assertIn("No contest has this code", ada.post("/contests/join", code="guess").text)
        self.assertEqual(ada.within("coded").post("/join").status, 404)
        self.assertEqual(ada.within("open").get("/problems/double").status, 403)
        for _ in range(2):
            ada.post("/contests/join", code=f" {code.upper()} ")
            ada.within("open").post("/join")
        for slug in ("coded", "open"):
            self.assertEqual(ada.within(slug).totals(), {"ada": 0})
            path, owner = f"/admin/people/{self.id_of('ada')}/role", self.admin.within(slug)
            self.assertEqual(owner.post(path, role="outsider").status, 303)
        self.assertIn("removed you", ada.post("/contests/join", code=code).text)
        self.assertIn("removed you", ada.within("open").post("/join").text)

        self.admin.within("coded").post("/admin/code", code=code)
        self.assertEqual(self.browser_of("bob").post("/contests/join", code=code).status, 400)

    def test_a_list_with_an_unknown_name_enrols_nobody(self):
        owner = self.create(self.admin, "week")
        self.password_of("ada")
        refusal = owner.post("/admin/people", names="ada\r\nnobody", role="contestant")
        self.assertIn("have no account: nobody", refusal.text)
        self.assertEqual(owner.totals(), {})
        owner.post("/admin/people", names="\ufeffADA\u00a0\r\n\r\n", role="contestant")
        self.assertEqual(owner.totals(), {"ada": 0})

    def test_two_owners_do_not_undo_each_others_settings(self):
        form = self.admin.get("/admin/settings").form("/admin/settings")
        self.admin.post("/admin/settings", title="First")
        unchanged = form | {"title": "The Cup", "practice": "true"}
        self.admin.post("/admin/settings", **unchanged | {"feedback": "verdict"})
        stored = self.admin.get("/api/v1/contest").json
        self.assertEqual((stored["title"], stored["feedback"]), ("First", "verdict"))
        refusal = self.admin.post("/admin/settings", **unchanged | {"title": "Second"})
        self.assertIn("Somebody else has just changed title to First", refusal.text)

    def test_an_edit_stays_until_the_same_setting_changes_in_the_file(self):
        self.admin.post("/admin/settings", title="Edited")
        self.configure(feedback="verdict")
        self.serve()
        stored = self.admin.get("/api/v1/contest").json
        self.assertEqual((stored["title"], stored["feedback"]), ("Edited", "verdict"))
        self.assertIn("stay in place of the file's values", self.server.log.read_text())
        self.configure(title="Rewritten")
        self.serve()
        self.assertEqual(self.admin.get("/api/v1/contest").json["title"], "Rewritten")
        self.assertRegex(self.admin.get("/admin/history").text,
                         "A command on the server .*Edited → Rewritten .* admin Changed the "
                         "contest .*The Cup → Edited")

    def test_the_archive_is_searched_by_words_tags_and_results(self):
        self.add_contest("drills", kind="archive", problems=[
            {"package": "double", "slug": "first", "tags": ["Città", "math"]},
            {"package": "double", "slug": "second", "tags": ["math"]}])
        self.add_contest("private", kind="archive", access="enrolled")
        script = self.script_of("ada").within("drills")
        script.result(script.submit(RIGHT, "second"))
        ada = self.browser_of("ada")
        for query, expected in (("", "first second"), ("q=CITTA+twice", "first"), ("q=maze", ""),
                                ("tag=MATH", "first second"), ("show=solved", "second"),
                                ("show=unsolved", "first")):
            for path in ("/archive", "/c/drills/"):
                found = re.findall(r'/problems/(\w+)"', ada.get(f"{path}?{query}").source)
                self.assertEqual(" ".join(found), expected, (path, query))

    def test_a_file_does_not_take_over_another_contest(self):
        self.create(self.admin, "exam")
        self.configure("exam.yaml", slug="exam")
        self.configure("week-2.yaml", problems=[{"package": "double", "slug": "other"}])
        for file, cause in (("exam.yaml", "made on the site"), ("week-2.yaml", "--replace")):
            self.assertIn(cause, self.arbitro("contest", "add", file, *self.place, status=2).stderr)
        self.arbitro("contest", "add", "week-2.yaml", "--replace", *self.place)
        self.assertEqual(self.admin.get("/problems/other").status, 200)

    def test_closing_a_contest_closes_its_standings(self):
        self.admin.post("/admin/settings", access="enrolled")
        self.assertEqual(self.visitor().get("/api/v1/standings").status, 401)
        self.admin.post("/admin/settings", standings="public")
        self.assertEqual(self.visitor().get("/api/v1/standings").status, 200)

    def test_a_stale_form_does_not_show_a_problem_that_has_been_hidden(self):
        path = "/admin/problems/double"
        form = self.admin.get("/admin/problems").form(path + '"') | {"label": "Z", "position": "1"}
        self.admin.post(path, **form)
        self.admin.post(path, **form, shown="yes")
        self.assertEqual(self.browser_of("ada").get("/problems/double").status, 404)
