"""These tests check who may use each route: by role, by phase, and in their own or another contest.
"""

from access_site import PHASES, AccessSite, address_of, letter_of, times_of
from client import eventually
from harness import routes

# Each rule has a word for each of these people, and each word has a letter for each phase. The
# author and the rival are contestants, and the submission that is asked for is the author's.
PEOPLE = (None, "author", "rival", "assistant", "owner", "admin")

ANYONE = "yyyy yyyy yyyy yyyy yyyy yyyy"
USERS = "LLLL yyyy yyyy yyyy yyyy yyyy"
AUTHOR = "LLLL yyyy NNNN yyyy yyyy yyyy"
STARTED = "LLLL Fyyy Fyyy yyyy yyyy yyyy"
RUNNING = "LLLL FyyF FyyF yyyy yyyy yyyy"
STAFF = "LLLL FFFF FFFF yyyy yyyy yyyy"
OWNERS = "LLLL FFFF FFFF FFFF yyyy yyyy"
ADMINS = "LLLL FFFF FFFF FFFF FFFF yyyy"
NOBODY = "FFFF FFFF FFFF FFFF FFFF FFFF"
# The Contest API takes submissions only from teams, and says that a visitor has no account.
TEAMS = "LLLL Fyyy Fyyy FFFF FFFF FFFF"
ACCOUNTS = "NNNN yyyy yyyy yyyy yyyy yyyy"
# These sites have no OpenID provider. test_single_sign_on.py has sites with one.
NO_PROVIDER = "NNNN NNNN NNNN NNNN NNNN NNNN"
# Nor are they started with --jobe. test_jobe.py has sites that are.
NO_JOBE = NO_PROVIDER
# Nobody but an admin learns that a contest exists unless they are enrolled in it.
ELSEWHERE = "LLLL NNNN NNNN NNNN NNNN yyyy"

CONTEST_TABLE = {
    "GET /api/v1/contest": ANYONE,
    "POST /api/v1/clock": USERS,
    "GET /api/v1/problems": USERS,
    "GET /api/v1/problems/{slug}": STARTED,
    "POST /api/v1/problems/{slug}/submissions": RUNNING,
    "GET /api/v1/submissions": USERS,
    "GET /api/v1/submissions/{id}": AUTHOR,
    "GET /api/v1/standings": ANYONE,
    "GET /api/v1/grades": USERS,
    "GET /api/v1/messages": USERS,
    "GET /api/v1/events": ANYONE,

    "GET /api/icpc/contest": ANYONE,
    "PATCH /api/icpc/contest": OWNERS,
    "GET /api/icpc/access": ANYONE,
    "GET /api/icpc/account": ACCOUNTS,
    "GET /api/icpc/scoreboard": ANYONE,
    "GET /api/icpc/event-feed": ANYONE,
    "POST /api/icpc/submissions": TEAMS,
    "GET /api/icpc/submissions/{id}/files": AUTHOR,
    "GET /api/icpc/problems/{slug}/files/{name...}": STARTED,
    "POST /api/icpc/clarifications": USERS,
    "GET /api/icpc/{type}": ANYONE,
    "GET /api/icpc/{type}/{object}": ANYONE,
    "GET /": USERS,
    "POST /join": USERS,
    "POST /clock": USERS,
    "GET /problems/{slug}": STARTED,
    "GET /problems/{slug}/files/{name...}": STARTED,
    "POST /problems/{slug}/submissions": RUNNING,
    "POST /problems/{slug}/run": STARTED,
    "POST /virtual": USERS,
    "GET /submissions": USERS,
    "GET /submissions/{id}": AUTHOR,
    "GET /submissions/{id}/files/{name}": AUTHOR,
    "GET /standings": ANYONE,
    "GET /standings.csv": ANYONE,
    "GET /grades": USERS,
    "GET /messages": USERS,
    "POST /messages": USERS,
    "POST /admin/messages/{id}/answer": STAFF,
    "GET /admin/lms": STAFF,
    "POST /admin/lms": STAFF,
    "GET /admin/grades.csv": STAFF,
    "GET /admin/grades/{id}": STAFF,
    "POST /admin/grades/{id}": STAFF,
    "POST /admin/submissions/{id}/comments": STAFF,
    "POST /admin/submissions/{id}/comments/withdraw": STAFF,
    "GET /admin/similar": STAFF,
    "GET /admin/balloons": STAFF,
    "POST /admin/balloons": STAFF,
    "GET /admin/reveal": STAFF,
    "POST /admin/announcements": OWNERS,
    "POST /admin/announcements/{id}": OWNERS,
    "POST /admin/announcements/{id}/withdraw": OWNERS,
    "GET /admin/problems": OWNERS,
    "POST /admin/problems": OWNERS,
    "POST /admin/problems/{slug}": OWNERS,
    "POST /admin/problems/{slug}/package": OWNERS,
    "GET /admin/problems/{slug}/rules": OWNERS,
    "POST /admin/problems/{slug}/rules": OWNERS,
    "POST /admin/problems/{slug}/reload": OWNERS,
    "POST /admin/problems/{slug}/remove": OWNERS,
    "POST /admin/problems/{slug}/rejudge": OWNERS,
    "POST /admin/submissions/{id}/rejudge": OWNERS,
    "GET /admin/rejudges/{id}": OWNERS,
    "GET /admin/library": OWNERS,
    "POST /admin/library": OWNERS,
    "GET /admin/people": OWNERS,
    "GET /admin/people.csv": OWNERS,
    "POST /admin/people": OWNERS,
    "GET /admin/teams/import": OWNERS,
    "POST /admin/teams/import": OWNERS,
    "GET /admin/teams/logins": ADMINS,
    "POST /admin/teams/logins": ADMINS,
    "GET /admin/teams/logins/{form}": ADMINS,
    "GET /admin/people/{id}": OWNERS,
    "POST /admin/people/{id}/role": OWNERS,
    "POST /admin/people/{id}/time": OWNERS,
    "POST /admin/people/{id}/team": OWNERS,
    "POST /admin/people/{id}/delete": OWNERS,
    "POST /admin/people/{id}/leave": OWNERS,
    "GET /admin/teams": OWNERS,
    "POST /admin/teams": OWNERS,
    "POST /admin/code": OWNERS,
    "GET /admin/settings": OWNERS,
    "POST /admin/settings": OWNERS,
    "POST /admin/languages": OWNERS,
    "POST /admin/freeze": OWNERS,
    "POST /admin/delete": OWNERS,
    "GET /admin/history": OWNERS,
}

SITE_TABLE = {
    "GET /healthz": ANYONE,
    "GET /metrics": ANYONE,
    "GET /static/{name...}": ANYONE,
    "GET /api/v1/contests": ANYONE,
    "POST /api/v1/runs": USERS,
    "GET /api/icpc/": ANYONE,
    "GET /api/icpc/contests": ANYONE,
    "GET /jobe/index.php/restapi/languages": NO_JOBE,
    "POST /jobe/index.php/restapi/runs": NO_JOBE,
    "GET /jobe/index.php/restapi/files/{id}": NO_JOBE,
    "PUT /jobe/index.php/restapi/files/{id}": NO_JOBE,
    "POST /jobe/index.php/restapi/files": NO_JOBE,
    "GET /language": ANYONE,
    "GET /login": ANYONE,
    "POST /login": ANYONE,
    "GET /login/oidc": NO_PROVIDER,
    "GET /login/oidc/callback": NO_PROVIDER,
    "GET /register": NOBODY,
    "POST /register": NOBODY,
    "GET /account": USERS,
    "POST /account/password": USERS,
    "POST /account/tokens": USERS,
    "GET /contests": ANYONE,
    "POST /contests/join": USERS,
    "GET /contests/new": OWNERS,
    "POST /contests/new": OWNERS,
    "GET /archive": ANYONE,
    "GET /admin": ADMINS,
    "GET /admin/log": ADMINS,
    "GET /admin/users": ADMINS,
    "POST /admin/users": ADMINS,
    "GET /admin/users/{id}": ADMINS,
    "POST /admin/users/{id}": ADMINS,
    "POST /admin/users/{id}/password": ADMINS,
    "POST /admin/passwords": ADMINS,
    "GET /admin/passwords/{form}": ADMINS,
    "POST /admin/users/{id}/tokens/revoke": ADMINS,
    "POST /admin/users/{id}/unlink": ADMINS,
    "POST /admin/users/{id}/suspension": ADMINS,
    "POST /admin/users/{id}/delete": ADMINS,
    # These two come last, because they end the credentials that the other routes use.
    "POST /account/tokens/revoke": USERS,
    "POST /logout": ANYONE,
}


def letter_for(browser, script, route, number):
    method, pattern = route.split()
    path = address_of(pattern, number)
    if path.startswith(("/api/", "/jobe/")):
        return letter_of(script.request(method, path, "{}" if method == "POST" else None))
    if path.endswith("/run"):
        return letter_of(browser.request(method, path, "{}",
                                         {"X-CSRF-Token": browser.form_token()}))
    fields = {"form": "sheet"} if route == "POST /admin/users/{id}/password" else {}
    if route == "POST /admin/teams/import":
        fields = {"form": "sheet", "list": ("groups.json", '[{"id": "1", "name": "North"}]')}
    answer = browser.get(path) if method == "GET" else browser.post(path, **fields)
    if path.endswith("/reload"):
        eventually(lambda: "Loading the package" not in browser.get("/admin/problems").text)
    return "L" if route == "GET /" and answer.headers["Location"] == "/login" else letter_of(answer)


class AccessTest(AccessSite):
    def appoint_staff(self, contest):
        for role in ("assistant", "owner"):
            self.enrol(contest, role, role=role)

    def table_of(self, table, enter, contest=None, number=1):
        """Tries every route of `table`, and returns what happened in the same form."""
        seen = {}
        for phase in PHASES:
            enter(phase)
            for name in PEOPLE:
                browser = (self.browser_of(name) if name else self.visitor()).within(contest)
                script = (self.script_of(name) if name else self.visitor()).within(contest)
                for route in table:
                    seen[route, name, phase] = letter_for(browser, script, route, number)
        return {route: " ".join("".join(seen[route, name, phase] for phase in PHASES)
                                for name in PEOPLE) for route in table}

    def enter_cup(self, phase):
        self.add_contest("cup", access="enrolled", **times_of(phase))

    def start_cup(self, author):
        self.enter_cup("running")
        self.enrol("cup", "bystander", author)
        self.fill("cup", author)

    def test_the_tables_have_every_route(self):
        self.assertCountEqual(CONTEST_TABLE, routes("contest"))
        self.assertCountEqual(SITE_TABLE, routes("site"))

    def test_a_site_with_one_contest_for_everyone(self):
        self.appoint_staff("main")
        table = CONTEST_TABLE | SITE_TABLE
        self.assertEqual(self.table_of(table, self.enter), table)

    def test_ones_own_contest(self):
        self.start_cup("author")
        self.enrol("cup", "rival")
        self.appoint_staff("cup")
        expected = {route: USERS if rule in (ANYONE, ACCOUNTS) else rule
                    for route, rule in CONTEST_TABLE.items()}
        self.assertEqual(self.table_of(CONTEST_TABLE, self.enter_cup, "cup", 2), expected)

    def test_another_contest(self):
        self.appoint_staff("main")
        self.start_cup("stranger")
        expected = {route: ELSEWHERE.replace("y", "F") if rule == TEAMS else ELSEWHERE
                    for route, rule in CONTEST_TABLE.items()}
        self.assertEqual(self.table_of(CONTEST_TABLE, self.enter_cup, "cup", 2), expected)

    def test_an_owner_cannot_reach_another_contests_objects_through_their_own(self):
        self.appoint_staff("main")
        self.start_cup("stranger")
        numbered = [route for route in CONTEST_TABLE
                    if "{id}" in route and "people" not in route and "grades" not in route]
        for contest in (None, "main"):
            browser, script = (one.within(contest) for one in
                               (self.browser_of("owner"), self.script_of("owner")))
            self.assertEqual({route: letter_for(browser, script, route, 2) for route in numbered},
                             dict.fromkeys(numbered, "N"))
