"""These tests check who may use each route, for every role and every phase of a contest."""

import re

from client import Stream, eventually
from harness import HIDDEN_INPUT, RIGHT, SiteTest, moment, routes

# The times are seconds from now. Submission 1 is older than any end, so it is never late.
PHASES = {
    "before": {"start": 3600, "freeze": 7200, "end": 9000},
    "running": {"start": -3600, "freeze": 7200, "end": 9000},
    "frozen": {"start": -7200, "freeze": -3600, "end": 9000},
    "over": {"start": -7200, "freeze": -3600, "end": 0},
}

# Each rule has four words: for a visitor, the owner of submission 1, a rival and an admin. Each
# word has a letter for each phase. The letter y means allowed, L means asked to log in, F means
# forbidden, and N means not found.
ANYONE = "yyyy yyyy yyyy yyyy"
USERS = "LLLL yyyy yyyy yyyy"
OWNER = "LLLL yyyy NNNN yyyy"
STARTED = "LLLL Fyyy Fyyy yyyy"
RUNNING = "LLLL FyyF FyyF yyyy"
ADMINS = "LLLL FFFF FFFF yyyy"
NOBODY = "FFFF FFFF FFFF FFFF"

TABLE = {
    "GET /healthz": ANYONE,
    "GET /metrics": ANYONE,
    "GET /static/{name...}": ANYONE,
    "GET /api/v1/contest": ANYONE,
    "GET /api/v1/problems": USERS,
    "GET /api/v1/problems/{slug}": STARTED,
    "POST /api/v1/problems/{slug}/submissions": RUNNING,
    "GET /api/v1/submissions": USERS,
    "GET /api/v1/submissions/{id}": OWNER,
    "GET /api/v1/standings": ANYONE,
    "GET /api/v1/messages": USERS,
    "GET /api/v1/events": ANYONE,
    "GET /login": ANYONE,
    "POST /login": ANYONE,
    "GET /register": NOBODY,
    "POST /register": NOBODY,
    "GET /account": USERS,
    "POST /account/password": USERS,
    "POST /account/tokens": USERS,
    "GET /": USERS,
    "GET /problems/{slug}": STARTED,
    "GET /problems/{slug}/files/{name...}": STARTED,
    "POST /problems/{slug}/submissions": RUNNING,
    "GET /submissions": USERS,
    "GET /submissions/{id}": OWNER,
    "GET /submissions/{id}/files/{name}": OWNER,
    "GET /standings": ANYONE,
    "GET /standings.csv": ANYONE,
    "GET /messages": USERS,
    "POST /messages": USERS,
    "GET /admin": ADMINS,
    "POST /admin/announcements": ADMINS,
    "POST /admin/messages/{id}/answer": ADMINS,
    "GET /admin/problems": ADMINS,
    "POST /admin/problems/{slug}/reload": ADMINS,
    "POST /admin/problems/{slug}/rejudge": ADMINS,
    "POST /admin/submissions/{id}/rejudge": ADMINS,
    "GET /admin/rejudges/{id}": ADMINS,
    "GET /admin/users": ADMINS,
    "POST /admin/users": ADMINS,
    "GET /admin/users/{id}": ADMINS,
    "POST /admin/users/{id}/password": ADMINS,
    "POST /admin/users/{id}/tokens/revoke": ADMINS,
    "POST /admin/users/{id}/suspension": ADMINS,
    "GET /admin/settings": ADMINS,
    "POST /admin/languages": ADMINS,
    "POST /admin/freeze": ADMINS,
    # These two come last, because they end the credentials that the other routes use.
    "POST /account/tokens/revoke": USERS,
    "POST /logout": ANYONE,
}

BYSTANDER = 2
SOURCE_MARK = "the owner's secret method"
QUESTION = "a private question"
# This solution fails the hidden tests, and quotes their input in its output and on stderr.
TELLTALE = f"""# {SOURCE_MARK}
import sys
n = int(input())
print(2 * n if n < 100 else n)
if n == 7: sys.exit("the hidden input is seven")
"""


def address_of(pattern):
    path = pattern.replace("/static/{name...}", "/static/site.css")
    path = path.replace("/users/{id}", f"/users/{BYSTANDER}")
    values = {"slug": "double", "id": "1", "name": "solution.py", "name...": "statement.md"}
    return re.sub(r"\{(.*?)\}", lambda found: values[found[1]], path)


def letter_of(answer):
    if answer.status == 401 or (answer.headers["Location"] or "").startswith("/login?next="):
        return "L"
    # An empty form passes the access check, and is then refused for its missing fields.
    if answer.status in (200, 303, 400) or "password is wrong" in answer.text:
        return "y"
    return {403: "F", 404: "N"}.get(answer.status, f"<{answer.status}>")


class AccessTest(SiteTest):
    def setUp(self):
        super().setUp()
        self.enter("running")
        self.password_of("bystander")
        owner = self.script_of("owner")
        owner.result(owner.submit(TELLTALE))
        self.browser_of("owner").post("/messages", text=QUESTION, problem="")
        self.browser_of("admin").post("/admin/submissions/1/rejudge")
        owner.result(1)

    def enter(self, phase, **settings):
        self.configure(**{key: moment(offset) for key, offset in PHASES[phase].items()}, **settings)
        self.serve()
        if phase == "over":
            eventually(lambda: self.visitor().get("/api/v1/contest").json["phase"] == "over")

    def letters_for(self, name):
        browser = self.browser_of(name) if name else self.visitor()
        script = self.script_of(name) if name else self.visitor()
        letters = {}
        for route in TABLE:
            method, pattern = route.split()
            path = address_of(pattern)
            if path.startswith("/api/"):
                answer = script.request(method, path, "{}" if method == "POST" else None)
            else:
                answer = browser.get(path) if method == "GET" else browser.post(path)
                if path.endswith("/reload") and name == "admin":
                    eventually(lambda: "Reloading" not in browser.get("/admin/problems").text)
            letters[route] = letter_of(answer)
            if route == "GET /" and answer.headers["Location"] == "/login":
                letters[route] = "L"
        return letters

    def everything_seen_by(self, name):
        clients = [self.browser_of(name), self.script_of(name)] if name else [self.visitor()]
        paths = [address_of(route[4:]) for route in TABLE if route.startswith("GET ")]
        paths += ["/submissions?user=owner", "/api/v1/submissions?user=owner",
                  "/standings?problem=double", "/problems/double?lang=it"]
        paths += [f"/problems/double/files/{file}" for file in (
            "large.in", "testcases/large.in", "..%2Ftestcases%2Flarge.in", "samples.zip")]
        return "\n".join(client.get(path).text for client in clients for path in paths)

    def test_the_table_has_every_route(self):
        self.assertCountEqual(TABLE, routes())

    def test_route_by_role_by_phase(self):
        roles = (None, "owner", "rival", "admin")
        seen = {}
        for phase in PHASES:
            self.enter(phase)
            seen[phase] = {name: self.letters_for(name) for name in roles}
        found = {route: " ".join("".join(seen[phase][name][route] for phase in PHASES)
                                 for name in roles) for route in TABLE}
        self.assertEqual(found, TABLE)

    def test_no_secret_is_in_anything_that_others_can_fetch(self):
        hidden = [HIDDEN_INPUT]
        problem = ["Given a quantity", "Twice as Much", "Data una"]
        personal = [SOURCE_MARK, QUESTION, "the hidden input is seven"]
        for phase in PHASES:
            self.enter(phase, registration=True)
            early = problem if phase == "before" else []
            for name, secrets in ((None, hidden + early + personal), ("owner", hidden + early),
                                  ("rival", hidden + early + personal)):
                text = self.everything_seen_by(name)
                self.assertEqual([one for one in secrets if one in text], [], (phase, name))
            text = self.everything_seen_by("admin")
            self.assertEqual([one for one in hidden + problem + personal if one not in text], [])

    def test_the_stderr_of_a_hidden_test_is_for_admins(self):
        for name, count in (("owner", 0), ("admin", 1)):
            tests = self.script_of(name).state(1)["report"]["tests"]
            self.assertEqual(sum("seven" in test.get("stderr", "") for test in tests), count)

    def test_the_standings_can_be_kept_from_visitors_and_contestants(self):
        paths = ("/standings", "/standings.csv", "/api/v1/standings")
        for setting, expected in (("contestants", "Lyy"), ("admins", "LFy")):
            self.enter("running", standings=setting)
            clients = (self.visitor(), self.browser_of("owner"), self.browser_of("admin"))
            for path in paths:
                self.assertEqual("".join(letter_of(one.get(path)) for one in clients), expected)
            self.assertEqual(self.visitor().get("/api/v1/events").status, 401)

    def test_a_frozen_result_reaches_only_its_owner_and_admins(self):
        self.enter("frozen")
        owner, rival = self.script_of("owner"), self.script_of("rival")
        admin = self.browser_of("admin")
        self.serve("--workers=0")
        number = owner.submit(RIGHT)
        # A new server has no event about the submission itself left to send.
        self.serve("--workers=0")
        paths = ("/standings", "/standings.csv", "/api/v1/standings", "/api/v1/standings?view=all")
        eventually(lambda: '"pending":2' in rival.get("/api/v1/standings").source)

        def boards():
            return [rival.get(path).source.split("<main")[-1] for path in paths]

        before = boards()
        with Stream(rival) as rivals, Stream(owner) as owners, Stream(admin) as admins:
            self.launch("worker", *self.place)
            self.assertIn('"verdict":"AC"', owners.until('"verdict":"AC"'))
            self.assertIn(f'"id":{number}', admins.until("event: standings"))
            admin.post("/admin/announcements", text="the end of the test", problem="")
            heard = rivals.until("the end of the test")
            self.assertEqual(re.findall("event: (.*)", heard), ["message"])
        self.assertEqual(boards(), before)
        self.assertEqual(admin.totals()["owner"], 100)

        admin.post("/admin/freeze?to=off")
        self.assertEqual(rival.totals()["owner"], 100)
        admin.post("/admin/freeze?to=on")
        self.assertEqual(rival.totals()["owner"], 0)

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

    def test_a_contest_cannot_be_opened_as_a_practice_site(self):
        refusal = self.arbitro("serve", "--port=0", *self.place, status=2)
        self.assertIn("holds a contest", refusal.stderr)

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
        owner = self.script_of("owner")
        for path in (self.folder / "data/site.db", self.folder / "double/testcases/large.in"):
            self.assertTrue(path.exists())
            result = owner.result(owner.submit(f"open({str(path)!r})\n{RIGHT}"))
            self.assertEqual(result["verdict"], "RTE")
