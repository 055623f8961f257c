"""A site with people in every role, which the tests of access move through a contest's phases."""

import re

from client import eventually
from harness import SiteTest, moment

# The times are seconds from now. The first submission is older than any end, so it is never late.
PHASES = {
    "before": {"start": 3600, "freeze": 7200, "end": 9000},
    "running": {"start": -3600, "freeze": 7200, "end": 9000},
    "frozen": {"start": -7200, "freeze": -3600, "end": 9000},
    "over": {"start": -7200, "freeze": -3600, "end": 0},
}

BYSTANDER = 2
SOURCE_MARK = "the author's secret method"
QUESTION = "a private question"
# This solution fails the hidden tests, and quotes their input in its output and on stderr.
TELLTALE = f"""# {SOURCE_MARK}
import sys
n = int(input())
print(2 * n if n < 100 else n)
if n == 7: sys.exit("the hidden input is seven")
"""


def times_of(phase):
    return {key: moment(offset) for key, offset in PHASES[phase].items()}


def address_of(pattern, number=1):
    """Fills in a route's pattern. `number` picks the objects that fill() made in its nth call."""
    path = pattern.replace("/static/{name...}", "/static/site.css")
    path = re.sub("/(users|people|grades)/{id}", f"/\\1/{BYSTANDER}", path)
    path = path.replace("/messages/{id}", f"/messages/{2 * number - 1}")
    path = path.replace("/announcements/{id}", f"/announcements/{2 * number}")
    values = {"slug": "double", "id": str(number), "name": "solution.py", "form": "sheet",
              "name...": "statement.md", "type": "judgement-types", "object": "AC"}
    return re.sub(r"\{(.*?)\}", lambda found: values[found[1]], path)


def letter_of(answer):
    """Returns y for allowed, L for asked to log in, F for forbidden, and N for not found."""
    if answer.status == 401 or (answer.headers["Location"] or "").startswith("/login?next="):
        return "L"
    # An empty form passes the access check, and is then refused for its missing fields.
    if answer.status in (200, 303, 400) or "password is wrong" in answer.text:
        return "y"
    return {403: "F", 404: "N"}.get(answer.status, f"<{answer.status}>")


class AccessSite(SiteTest):
    def setUp(self):
        super().setUp()
        self.enter("running")
        self.password_of("bystander")
        self.fill(None, "author")

    def fill(self, contest, name):
        """Gives the contest a submission, a question, an announcement and a rejudge."""
        author, admin = self.script_of(name).within(contest), self.browser_of("admin")
        number = author.submit(TELLTALE)
        author.result(number)
        self.browser_of(name).within(contest).post("/messages", text=QUESTION, problem="")
        admin.within(contest).post("/admin/announcements", text="Welcome", problem="")
        admin.post(f"/admin/submissions/{number}/rejudge")
        author.result(number)

    def enter(self, phase, **settings):
        self.configure(**times_of(phase), **settings)
        self.serve()
        if phase == "over":
            eventually(lambda: self.visitor().get("/api/v1/contest").json["phase"] == "over")
