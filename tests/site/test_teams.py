"""These tests let users take part as teams."""

import csv
import io
import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from client import Stream, eventually
from harness import RIGHT, SMALL_ONLY, WRONG, SiteTest, moment
from postgres import Postgres, installed_programs


class TeamSite(SiteTest):
    def start(self, *options, **settings):
        self.configure(**{"start": moment(-600), "duration": "5h"} | settings)
        self.serve(*options)
        self.admin = self.browser_of("admin")

    def team(self, name, *words, contest="main", status=0):
        """The words are the members, and then any options."""
        for word in words:
            if word.startswith("--"):
                break
            self.password_of(word)
        done = self.arbitro("contest", "enrol", contest, *words, "--team", name, *self.place,
                            status=status)
        return done.stdout + done.stderr

    def teams(self, contest="main"):
        done = self.arbitro("contest", "teams", contest, "--json", *self.place)
        return {team["name"]: team for team in json.loads(done.stdout)["teams"]}

    def page_of(self, name):
        return self.admin.get(f"/admin/people?name={name}").headers["Location"]

    def ranks(self, query=""):
        rows = self.visitor().get("/api/v1/standings" + query).json["rows"]
        return [(row["name"], row["rank"]) for row in rows]


class TeamsTest(TeamSite):
    def test_members_share_submissions_questions_and_a_row(self):
        self.start()
        self.team("Engines", "ada", "alan")
        ada, alan, eve = (self.script_of(name) for name in ("ada", "alan", "eve"))
        with Stream(alan) as stream:
            number = ada.submit(SMALL_ONLY)
            self.assertIn('"score":40', stream.until('"score":40'))
        self.assertEqual([alan.state(number)[key] for key in ("user", "sender")], ["team1", "ada"])
        self.assertEqual(len(alan.get("/api/v1/submissions").json["submissions"]), 1)
        self.assertRegex(self.browser_of("alan").get(f"/submissions/{number}").text,
                         "Team Engines team1 Sent by ada .* else 0")
        self.assertEqual(eve.get(f"/api/v1/submissions/{number}").status, 404)
        self.assert_totals(eve, {"team1": 40, "eve": 0})
        self.assertRegex(self.browser_of("alan").get("/standings").source,
                         'class="own">.{0,80}Engines')

        self.browser_of("ada").post("/messages", text="Is n odd?")
        self.admin.post("/admin/messages/1/answer", text="Not always")
        eventually(lambda: "Not always" in alan.get("/api/v1/messages").source)
        self.assertEqual(eve.get("/api/v1/messages").json["messages"], [])
        for query in ("user=alan", "user=engines", "team=team1"):
            listed = self.script_of("admin").get(f"/api/v1/submissions?{query}").json
            self.assertEqual([one["id"] for one in listed["submissions"]], [number], query)

    def test_members_share_their_attempts_even_at_the_same_moment(self):
        self.start(problems=[{"package": "double", "attempts": 3}])
        self.team("Engines", "ada", "alan")
        clients = [self.script_of("ada"), self.script_of("alan")] * 4
        with ThreadPoolExecutor(8) as pool:
            statuses = pool.map(
                lambda one: one.send("double", {"filename": "a.py", "source": WRONG}).status,
                clients)
        self.assertEqual(sorted(statuses), [201] * 3 + [403] * 5)

    def test_members_share_a_clock_and_extra_time(self):
        self.start(window="1h")
        self.team("Engines", "ada", "alan")
        ada, alan = self.script_of("ada"), self.script_of("alan")
        self.assertEqual(alan.get("/api/v1/problems/double").status, 403)
        ada.request("POST", "/api/v1/clock")
        self.assertEqual(alan.get("/api/v1/problems/double").status, 200)
        done = self.arbitro("contest", "extend", "main", "ada", "--by", "10m", *self.place)
        self.assertIn("The team Engines now has 10m", done.stdout)
        self.assertIn(alan.get("/api/v1/contest").json["own"]["end"][:19], done.stdout)

    def test_changing_teams_gives_no_second_clock_and_keeps_extra_time(self):
        self.start(window="1h")
        self.team("Owls", "ada", "bob")
        ada, bob = self.script_of("ada"), self.script_of("bob")
        ada.request("POST", "/api/v1/clock")
        started = ada.get("/api/v1/contest").json["own"]["start"]
        self.team("Bats", "ada")
        self.arbitro("contest", "enrol", "main", "bob", "--no-team", *self.place)
        self.arbitro("contest", "extend", "main", "bob", "--by", "1h", *self.place)
        extended = bob.get("/api/v1/contest").json["own"]
        self.assertEqual(extended["start"], started)
        self.team("Bats", "bob")
        self.assertEqual(ada.get("/api/v1/contest").json["own"], extended)

    def test_a_member_who_is_removed_takes_their_own_work_and_stays_out(self):
        self.start()
        ada, bob = self.script_of("ada"), self.script_of("bob")
        own = ada.submit(RIGHT)
        self.browser_of("ada").post("/messages", text="Is n odd?")
        self.write("teams.csv", "team,members\nOwls,ada; bob\n")
        self.arbitro("contest", "import", "main", "teams.csv", *self.place)
        eventually(lambda: "Is n odd?" in bob.get("/api/v1/messages").source)
        self.assertIn("Is n odd?", bob.get("/api/icpc/contests/main/clarifications").source)
        removal = self.admin.post(self.page_of("ada") + "/role", role="outsider")
        self.assertEqual(removal.status, 303)
        self.assertEqual(bob.get(f"/api/v1/submissions/{own}").status, 404)
        eventually(lambda: bob.get("/api/v1/messages").json["messages"] == [])
        again = self.arbitro("contest", "import", "main", "teams.csv", *self.place)
        self.assertIn("they stay out", again.stderr)
        self.assertEqual(self.teams()["Owls"]["members"], ["bob"])

    def test_deleting_a_user_erases_them_from_the_log_of_a_feed_that_nobody_reads(self):
        self.start()
        self.password_of("lovelace")
        feed = self.script_of("admin").get("/api/icpc/contests/main/event-feed?stream=false")
        self.assertIn("lovelace", feed.source)
        self.admin.post(f"/admin/users/{self.id_of('lovelace')}/delete", confirmation="lovelace")
        with closing(sqlite3.connect(next(self.folder.glob("data/*.db")))) as database:
            entries = database.execute("SELECT * FROM feed_entries").fetchall()
        self.assertNotIn("lovelace", str(entries))

    def test_an_import_warns_of_a_second_group_of_one_name(self):
        self.start()
        self.team("Owls", "ada", "--group", "North")
        self.write("groups.json", '[{"id": "g", "name": "North"}]')
        done = self.arbitro("contest", "import", "main", "groups.json", *self.place)
        self.assertIn("North (ids north and g)", done.stderr)

    def test_earlier_work_follows_its_author_but_a_teams_work_stays(self):
        self.start()
        ada = self.script_of("ada")
        own = ada.submit(SMALL_ONLY)
        self.assert_totals(ada, {"ada": 40})
        self.assertIn("takes over 1 earlier submission", self.team("Wrong", "ada", "bob"))
        self.assert_totals(ada, {"team1": 40})
        self.team("Right", "ada", "cy")
        self.assert_totals(ada, {"team1": 0, "team2": 40})
        self.assertEqual(self.script_of("bob").get(f"/api/v1/submissions/{own}").status, 404)
        shared = ada.submit(RIGHT)
        self.arbitro("contest", "enrol", "main", "ada", "--no-team", *self.place)
        self.assert_totals(ada, {"team1": 0, "team2": 100, "ada": 40})
        self.assertEqual(ada.get(f"/api/v1/submissions/{shared}").status, 404)
        self.serve()
        self.assert_totals(ada, {"team1": 0, "team2": 100, "ada": 40})

    def test_deleting_a_member_leaves_the_teams_work_even_in_the_queue(self):
        self.start("--workers=0")
        number = self.script_of("ada").submit(RIGHT)
        self.team("Engines", "ada", "alan")
        answer = self.admin.post(f"/admin/users/{self.id_of('ada')}/delete", confirmation="ada")
        self.assertEqual(answer.status, 303, answer.text)
        self.serve()
        self.assertEqual(self.script_of("alan").result(number)["verdict"], "AC")
        self.assertIn("Sent by A deleted user", self.admin.get(f"/submissions/{number}").text)

    def test_a_team_is_no_user_and_belongs_to_one_contest(self):
        self.start()
        self.add_contest("other")
        ada = self.script_of("ada")
        self.assert_totals(ada.within("other"), {"ada": 0})
        self.team("Engines", "ada")
        self.assert_totals(ada, {"team1": 0})
        self.assertEqual(ada.within("other").totals(), {"ada": 0})
        self.assertNotIn("Engines", self.admin.get("/admin/users").text)
        number = self.page_of("Engines").rsplit("/", 1)[1]
        for path in (f"/admin/users/{number}", f"/c/other/admin/people/{number}"):
            self.assertEqual(self.admin.get(path).status, 404, path)
        self.assertEqual(self.admin.post(f"/admin/users/{number}/password").status, 404)
        self.assertEqual(self.admin.post(self.page_of("Engines") + "/role", role="owner").status,
                         400)
        self.assertIn("on the staff", self.team("Engines", "admin", status=2))

        # A login may be spelled like a team's id, and an export keeps the two apart.
        self.script_of("team1").submit(WRONG)
        ada.result(ada.submit(RIGHT))
        self.arbitro("contest", "export", "main", "--out", "out", *self.place)
        with open(self.folder / "out/submissions.csv", encoding="utf-8-sig") as listed:
            self.assertEqual([row["student"] for row in csv.DictReader(listed)],
                             ["team1", "team1 (team)"])
        self.assertIn("team1 (team),Engines", ada.get("/standings.csv").source)

    def test_the_standings_are_filtered_and_mark_first_solves(self):
        self.start(scoring="icpc", penalty=100)
        self.team("Guests", "gus", "--unofficial", "--group", "North")
        self.team("Pisa", "ada", "--organization", "=Uni <Pisa>", "--group", "South")
        self.team("Oslo", "bob", "--group", "north", "--group", "Juniors")
        for name, failures in (("gus", 0), ("ada", 1), ("bob", 2)):
            script = self.script_of(name)
            for source in [WRONG] * failures + [RIGHT]:
                script.result(script.submit(source))
        eventually(lambda: sum(self.visitor().totals().values()) == 3)
        self.assertEqual(self.ranks(), [("Guests", 1), ("Pisa", 1), ("Oslo", 2)])
        self.assertEqual(self.ranks("?group=north"), [("Guests", 1), ("Oslo", 1)])
        self.assertEqual(self.ranks("?organization=uni-pisa"), [("Pisa", 1)])
        self.assertRegex(self.visitor().get("/standings").text,
                         "– Guests Unofficial 1 .* ✓ .* 1 Pisa =Uni <Pisa> 1 .* ★ .* 2 Oslo")
        self.assertIn("No team matches", self.visitor().get("/standings?group=west").text)
        rows = csv.DictReader(io.StringIO(self.visitor().get("/standings.csv").source[1:]))
        self.assertEqual([[row[key] for key in ("rank", "organization", "groups", "unofficial")]
                          for row in rows],
                         [["", "", "North", "yes"], ["1", "'=Uni <Pisa>", "South", ""],
                          ["2", "", "North; Juniors", ""]])
        self.assertIn("Updated the team Guests", self.team("Guests", "--official"))
        eventually(lambda: self.ranks() == [("Guests", 1), ("Pisa", 2), ("Oslo", 3)])

    def test_owners_add_edit_remove_and_delete_teams(self):
        self.start()
        for name in ("ada", "bob"):
            self.password_of(name)
        for _ in range(2):
            self.assertEqual(self.admin.post("/admin/teams", name="A", members="ada").status, 303)
        for members, reason in (("bob", "already a team"), ("bob\r\nzoe", "no account: zoe")):
            self.assertIn(reason, self.admin.post("/admin/teams", name="a", members=members).text)
        page = self.page_of("A")
        shown = self.admin.get(page).form(page + "/team")
        for edit in ({"name": "B", "organization": "Pisa"},
                     {"name": "A", "location": "Lab 2", "members": "bob"}):
            answer = self.admin.post(page + "/team", **shown, **edit)
            self.assertEqual(answer.status, 303, answer.text)
        team = self.teams()["B"]
        self.assertEqual([team[key] for key in ("organization", "location", "members")],
                         ["Pisa", "Lab 2", ["ada", "bob"]])
        self.assertIn("name: A → B", self.admin.get("/admin/history").text)

        self.admin.post(self.page_of("bob") + "/leave")
        self.admin.post(page + "/role", role="outsider")
        ada = self.script_of("ada")
        self.assertEqual(ada.send("double", {"filename": "a.py", "source": RIGHT}).status, 403)
        self.assertEqual(ada.totals(), {"bob": 0})
        self.assertEqual(self.admin.post(page + "/delete").status, 303)
        self.assert_totals(ada, {"ada": 0, "bob": 0})
        self.assertIn("3 users", self.admin.get("/admin/users").text)

        self.team("C", "ada")
        ada.submit(RIGHT)
        self.assertIn("cannot be deleted", self.admin.post(self.page_of("C") + "/delete").text)
        self.assertEqual(self.teams()["C"]["members"], ["ada"])

    def test_a_copy_of_a_contest_has_its_teams(self):
        self.start()
        self.team("Engines", "ada", "alan", "--organization", "Pisa", "--unofficial")
        kept = self.teams()
        self.team("Cheats", "eve")
        self.admin.post(self.page_of("Cheats") + "/role", role="outsider")
        self.assertIn("has removed the team", self.team("Cheats", "eve"))
        answer = self.admin.post("/contests/new?from=main", title="Final", people="yes")
        self.assertEqual(answer.status, 303, answer.text)
        self.assertEqual(self.teams("final"), kept)
        self.assertIn("eve eve Not enrolled", self.admin.get("/c/final/admin/people").text)

    def test_each_member_gets_the_teams_grade_in_a_course(self):
        self.start(kind="course")
        self.team("Engines", "ada", "alan")
        ada = self.script_of("ada")
        ada.result(ada.submit(SMALL_ONLY))
        self.assertEqual(self.script_of("alan").get("/api/v1/grades").json["students"][0]["total"],
                         40)
        sheet = ("Student,ID,SIS Login ID,Section,Work (7)\nPoints Possible,,,,100\n"
                 "ada,1,ada,A,\nalan,2,alan,A,\n")
        filled = self.admin.post("/admin/lms", file=("canvas.csv", sheet), download="grades")
        self.assertRegex(filled.source, "(?s)ada,A,40.*alan,A,40")


class TeamsOnPostgresTest(TeamSite):
    def test_work_that_arrives_while_teams_are_formed_is_never_left_behind(self):
        if installed_programs() is None:
            self.skipTest("PostgreSQL is not installed (package postgresql)")
        postgres = self.enterContext(Postgres())
        self.place = ["--db", postgres.url]
        self.start("--workers=0")
        scripts = [self.script_of(name) for name in ("ada", "alan")]
        with ThreadPoolExecutor(6) as pool:
            enrolments = [pool.submit(self.team, "Engines", name) for name in ("ada", "alan")]
            while not all(one.done() for one in enrolments):
                list(pool.map(lambda script: script.submit(RIGHT), scripts * 2))
        self.assertCountEqual(self.teams()["Engines"]["members"], ["ada", "alan"])
        self.assertFalse(postgres.query(
            "SELECT 1 FROM submissions JOIN users ON users.id = user_id WHERE team_in = 0"))
        for name in ("ada", "alan"):
            self.arbitro("contest", "enrol", "main", name, "--no-team", *self.place)
        self.assertEqual(self.teams()["Engines"]["members"], [])
        self.assertEqual(self.admin.get("/archive").status, 200)
