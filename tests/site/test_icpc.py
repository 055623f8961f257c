"""These tests use the endpoints of the ICPC Contest API."""

import io
import json
import zipfile

from client import eventually
from harness import RIGHT, SMALL_ONLY, WRONG, moment
from icpc_site import BASE, BasicClient, Follower, IcpcSite, objects_of, submission_of, write


def verdicts_in(client):
    return {one["submission_id"]: one["judgement_type_id"]
            for one in client.get(f"{BASE}/judgements").json if one["current"]}


def rows_in(client, query=""):
    return [(row["rank"], row["team_id"], row["score"]["num_solved"],
             row["problems"][0]["num_pending"])
            for row in client.get(f"{BASE}/scoreboard{query}").json["rows"]]


def awards_in(client):
    return {one["id"]: one["team_ids"] for one in client.get(f"{BASE}/awards").json}


class ContestTest(IcpcSite):
    def test_a_contest_from_before_its_start_to_its_export(self):
        self.start(start=moment(3600), end=moment(7200), feedback="verdict")
        ada = self.team("Engines", "ada", "--group", "North", "--organization", "Turin")
        bob = self.team("Looms", "bob", "--group", "South")
        guest = self.team("Guests", "eve", "--unofficial")
        visitor = self.visitor()
        self.assertEqual({kind for kind, _ in objects_of(visitor)},
                         {"contest", "state", "judgement-types", "languages"})
        self.assertEqual([one for one in objects_of(ada) if one[0] in ("teams", "problems")],
                         [("teams", "team1")])
        self.assertEqual(visitor.get(f"{BASE}/scoreboard").json["rows"], [])
        self.assertEqual(write(ada, "/submissions", submission_of(RIGHT)).status, 403)
        self.assertEqual(self.admin.get(f"{BASE}/problems/double").json["test_data_count"], 3)

        self.change(start=moment(-3600))
        early, wrong = self.judged(guest, RIGHT), self.judged(ada, WRONG)
        self.change(freeze=moment(0))
        watcher = Follower()
        watcher.catch_up(visitor)
        frozen = self.judged(bob, RIGHT)
        self.assertEqual([event["type"] for event in watcher.catch_up(visitor)], ["submissions"])
        self.assertEqual(verdicts_in(visitor), {early: "AC", wrong: "RE"})
        self.assertEqual(verdicts_in(ada), {early: "AC", wrong: "WA"})
        self.assertEqual(verdicts_in(bob), {early: "AC", wrong: "RE", frozen: "AC"})
        self.assertEqual(ada.get(f"{BASE}/judgements/{frozen}-1").status, 404)
        self.assertEqual([[run["ordinal"] for run in one.get(f"{BASE}/runs?judgement_id={frozen}-1")
                           .json] for one in (self.admin, bob, ada, visitor)],
                         [[1, 2, 3], [1], [], []])

        self.assertEqual(self.thaw().status, 403)
        self.change(end=moment(0))
        self.assertEqual(write(ada, "/submissions", submission_of(RIGHT)).status, 403)
        self.assertEqual(rows_in(visitor), [(1, "team1", 0, 0), (1, "team2", 0, 1)])
        self.assertEqual(rows_in(self.admin), [(1, "team2", 1, 0), (2, "team1", 0, 0)])
        self.assertEqual([one for one in awards_in(bob).values() if one], [["team1", "team2"]])
        self.assertEqual(awards_in(self.admin)["first-to-solve-double"], ["team2"])
        self.assertEqual([self.thaw().status, self.thaw().status], [200, 403])
        self.assertEqual(awards_in(visitor), awards_in(self.admin))
        self.assertEqual(rows_in(visitor), rows_in(self.admin))
        north = visitor.get(f"{BASE}/teams/team1").json["group_ids"][0]
        self.assertEqual(rows_in(visitor, f"?group_id={north}"), [(1, "team1", 0, 0)])
        self.assertEqual(visitor.get(f"{BASE}/scoreboard?group_id=west").status, 400)
        watcher.catch_up(visitor)
        self.assertEqual(watcher.objects, objects_of(visitor))

        self.arbitro("contest", "export", "main", "--out", "out", *self.place)
        exported = Follower()
        for line in (self.folder / "out/event-feed.ndjson").read_text().splitlines():
            exported.apply(json.loads(line))
        self.assertIsNotNone(exported.events[-1]["data"]["end_of_updates"])
        for key, one in objects_of(self.admin).items():
            if key[0] not in ("languages", "state"):
                self.assertEqual(exported.objects[key], one)

    def test_standings_that_are_for_the_staff_hide_other_teams(self):
        self.start(standings="admins")
        ada, bob = self.team("Engines", "ada", "--group", "North"), self.basic("bob")
        number = self.judged(bob, RIGHT)
        self.assertEqual(self.visitor().get("/api/icpc/contests").json, [])
        self.assertEqual(self.visitor().get(f"{BASE}/event-feed").status, 401)
        self.assertEqual(ada.get(f"{BASE}/scoreboard").status, 403)
        self.assertEqual([key for key in objects_of(ada)
                          if key[0] in ("teams", "groups", "submissions")], [("teams", "team1")])
        self.assertEqual(bob.get(f"{BASE}/submissions/{number}").json["team_id"],
                         bob.get(f"{BASE}/account").json["team_id"])

    def test_only_contests_that_the_specification_can_express_are_served(self):
        self.start(scoring="ioi")
        times = {"start": moment(-60), "end": moment(7200)}
        self.add_contest("open")
        self.add_contest("course", kind="course", **times)
        self.add_contest("window", window="1h", **times)
        listed = self.admin.get("/api/icpc/contests").json
        self.assertEqual([(one["id"], one["scoreboard_type"]) for one in listed],
                         [("main", "score")])
        answer = self.admin.get("/api/icpc/contests/window/teams").json
        self.assertEqual(answer["code"], 404)
        self.assertIn("a clock of their own", answer["message"])
        ada = self.basic("ada")
        self.judged(ada, SMALL_ONLY)
        self.assertEqual([one["score"] for one in ada.get(f"{BASE}/judgements").json], [40])
        self.assertEqual(self.visitor().get(f"{BASE}/submissions").json, [])
        eventually(lambda: ada.get(f"{BASE}/scoreboard").json["rows"][0]["score"]["score"] == 40)

    def test_the_start_moves_with_the_freeze_and_the_end(self):
        self.start(start="2100-01-01T09:00:00Z", freeze="2100-01-01T13:00:00Z",
                   end="2100-01-01T14:00:00Z")
        for body, status in (({"id": "other", "start_time": moment(600)}, 409),
                             ({"id": "main", "start_time": moment(10)}, 403),
                             ({"id": "main", "start_time": None}, 403),
                             ({"id": "main", "start_time": "2100-01-02T09:00:00"}, 400),
                             ({"id": "main", "name": "New"}, 400),
                             ({"id": "main", "start_time": "2100-01-02T10:00:00+01"}, 200)):
            self.assertEqual(write(self.admin, "", body, "PATCH").status, status, body)
        contest = self.visitor().get(BASE).json
        self.assertEqual([contest[key] for key in ("start_time", "duration",
                                                   "scoreboard_freeze_duration")],
                         ["2100-01-02T09:00:00.000Z", "5:00:00.000", "1:00:00.000"])


class WritingTest(IcpcSite):
    def test_submitting(self):
        self.start()
        ada, bob = self.team("Engines", "ada"), self.team("Looms", "bob")
        good = submission_of(RIGHT + "#" * 100_000)
        for change, status in (({"team_id": "team2"}, 403), ({"time": moment(0)}, 400),
                               ({"problem_id": "none"}, 400), ({"language_id": "none"}, 400),
                               ({"files": []}, 400), ({"files": [{"data": "AAAA"}]}, 400),
                               ({"files": [{"data": "!"}]}, 400),
                               (submission_of("#" * 300_000), 400)):
            answer = write(ada, "/submissions", good | change)
            self.assertEqual((answer.status, answer.json["code"]), (status, status), answer.source)
        self.assertEqual(self.admin.get(f"{BASE}/submissions").json, [])

        answer = write(ada, "/submissions", good | {"team_id": "team1"})
        self.assertEqual(ada.get(answer.headers["Location"]).json, answer.json)
        files = "/api/icpc/" + answer.json["files"][0]["href"]
        with zipfile.ZipFile(io.BytesIO(ada.get(files).body)) as archive:
            self.assertEqual(archive.read("solution.py").decode(), RIGHT + "#" * 100_000)
        self.assertEqual(bob.get(files).status, 404)
        self.assertEqual(bob.get(answer.headers["Location"]).json["files"], [])
        self.assertEqual(bob.get(f"{BASE}/submissions?team_id=team2").json, [])
        self.assertEqual(bob.get(f"{BASE}/submissions?time=1").status, 400)

    def test_clarifications(self):
        self.start()
        ada, bob = self.team("Engines", "ada"), self.team("Looms", "bob")
        first, second = (write(ada, "/clarifications", {"text": text, "problem_id": "double"}).json
                         for text in ("Private?", "Public?"))
        to_rival = {"text": "Hello", "to_team_ids": ["team1"]}
        self.assertEqual(write(bob, "/clarifications", to_rival).status, 400)
        private = {"text": "Yes", "reply_to_id": first["id"], "to_team_ids": ["team1"]}
        for body, status in ((private | {"to_team_ids": ["team2"]}, 400), (private, 201),
                             (private | {"text": "No"}, 409),
                             ({"text": "Quite", "reply_to_id": second["id"]}, 201),
                             ({"text": "Lunch", "to_team_ids": ["team1"]}, 400),
                             ({"text": "Lunch"}, 201)):
            self.assertEqual(write(self.admin, "/clarifications", body).status, status, body)
        self.assertEqual([[one["text"] for one in client.get(f"{BASE}/clarifications").json]
                          for client in (ada, bob, self.visitor())],
                         [["Private?", "Yes", "Public?", "Quite", "Lunch"],
                          ["> Public?\n\nQuite", "Lunch"], []])
        self.assertNotIn("team1", bob.get(f"{BASE}/clarifications").source)
        self.assertEqual(len(ada.get(f"{BASE}/clarifications?from_team_id=").json), 3)
        self.assertIn("Quite", self.browser_of("bob").get("/messages").text)


class LoginTest(IcpcSite):
    def test_a_new_password_and_a_suspension_end_access_and_open_feeds(self):
        self.start()
        ada, bob = self.basic("ada"), self.basic("bob")
        self.assertEqual(self.script_of("ada").get(f"{BASE}/account").json["username"], "ada")
        self.assertEqual(ada.get("/api/v1/submissions").status, 401)
        with Follower().connect(ada) as one, Follower().connect(bob) as other:
            self.arbitro("user", "password", "ada", *self.place)
            self.browser_of("admin").post(f"/admin/users/{self.id_of('bob')}/suspension?to=on")
            for client, follower in ((ada, one), (bob, other)):
                answer = client.get(f"{BASE}/account")
                self.assertEqual(answer.status, 401)
                self.assertIn("Basic", answer.headers["WWW-Authenticate"])
                self.assertFalse(follower.until(lambda _: False))

    def test_guesses_are_limited_even_while_the_password_is_remembered(self):
        self.start()
        ada = self.basic("ada")
        self.assertEqual({ada.get(BASE).status for _ in range(30)}, {200})
        self.assertEqual([BasicClient(self.port, "ada", f"guess {number}").get(BASE).status
                          for number in range(11)], [401] * 10 + [429])
        self.assertEqual(ada.get(BASE).status, 429)

    def test_another_site_can_read_but_cannot_write_with_a_remembered_password(self):
        self.start()
        origin = {"Origin": "http://elsewhere.example"}
        for kind, status in (("text/plain", 403), ("application/json", 201)):
            answer = write(self.admin, "/clarifications", {"text": kind},
                           headers=origin | {"Content-Type": kind})
            self.assertEqual(answer.status, status)
        asked = self.visitor().request("OPTIONS", f"{BASE}/clarifications", headers=origin)
        self.assertEqual((asked.status, asked.headers["Access-Control-Allow-Origin"],
                          asked.headers["Access-Control-Allow-Credentials"]), (204, "*", None))
        self.assertEqual(write(self.browser_of("admin"), "/clarifications", {"text": "x"}).status,
                         401)
