"""A site with something on every page, for the tests that look at all of them."""

from client import eventually
from harness import DOUBLE, RIGHT, SMALL_ONLY, SiteTest, moment, zip_of

# The pages, by who reads them.
PAGES = {
    None: ["/", "/login", "/register", "/archive", "/c/drills/", "/c/drills/problems/double",
           "/nowhere"],
    "ada": ["/", "/account", "/archive", "/c/cup/", "/c/cup/problems/double", "/c/cup/submissions",
            "/submissions/1", "/submissions/2", "/c/cup/standings", "/c/cup/messages", "/c/exam/",
            "/c/exam/problems/double", "/c/past/", "/c/open/", "/c/cup/admin/problems",
            "/c/term/", "/c/term/problems/double", "/c/term/grades", "/submissions/4"],
    "admin": ["/contests/new", "/contests/new?from=cup", "/c/cup/messages", "/c/cup/submissions",
              "/submissions/1", "/c/cup/standings", "/c/cup/admin/problems", "/c/cup/admin/library",
              "/c/cup/admin/rejudges/1", "/c/cup/admin/people", "/c/cup/admin/people/2",
              "/c/cup/admin/settings", "/c/cup/admin/history", "/admin", "/admin/log",
              "/admin/users", "/admin/users/2", "/c/term/", "/c/term/grades",
              "/c/term/admin/grades/2", "/c/term/admin/problems/double/rules",
              "/c/cup/admin/teams", "/c/cup/admin/people/3", "/c/cup/admin/people/4",
              "/submissions/3", "/c/term/admin/lms", "/c/cup/admin/similar",
              "/c/cup/admin/balloons", "/c/cup/admin/reveal", "/c/cup/admin/reveal?start=yes"],
}


class FullSite(SiteTest):
    def fill(self):
        self.configure(slug="drills", title="Drills", kind="archive", registration=True,
                       problems=[{"package": "double", "tags": ["math"]}])
        self.serve()
        self.add_contest("cup", access="code", start=moment(-3600), duration="3h", freeze="2h",
                         scoring="icpc")
        self.add_contest("exam", kind="course", window="2h")
        self.add_contest("past", start=moment(-7200), duration="1h")
        self.add_contest("open", access="open", start=moment(86400))
        self.enrol("cup", "ada", "bob")
        self.arbitro("contest", "enrol", "cup", "bob", "--team", "42", "--organization", "2027",
                     "--group", "1", *self.place)
        for name, source in (("ada", SMALL_ONLY), ("ada", "def"), ("bob", RIGHT)):
            script = self.script_of(name).within("cup")
            script.result(script.submit(source))
        owner = self.browser_of("admin").within("cup")
        for _ in range(2):
            self.browser_of("ada").within("cup").post("/messages", text="n = 0?", problem="double")
        owner.post("/admin/messages/1/answer", text="n > 0", public="yes")
        owner.post("/admin/announcements", text="12:30")
        owner.post("/admin/people/2/time", extra="10m")
        owner.post("/admin/problems/double/rejudge")
        owner.post("/admin/problems", package=("again.zip", zip_of(DOUBLE)))
        eventually(lambda: "Loading the package" not in owner.get("/admin/problems").text)
        eventually(lambda: "3 of 3" in owner.get("/admin/rejudges/1").text)
        self.fill_course()

    def fill_course(self):
        week = {"assignment": "1", "due": moment(-3600), "late_penalty": "10% per day"}
        self.add_contest("term", title="2027", kind="course", problems=[
            {"package": "double", "weight": 2, "attempts": 3, **week},
            {"package": "double", "slug": "b"},
            {"package": "double", "slug": "c", "opens": moment(86400)}])
        script = self.script_of("ada").within("term")
        script.result(script.submit(SMALL_ONLY))
        owner = self.browser_of("admin").within("term")
        owner.post("/admin/submissions/4/comments", text="n > 100?")
        owner.post("/admin/grades/2", problem="b", decision="excuse", reason="12:30", was="")
        owner.post("/admin/grades/3", problem="b", score="50", reason="12:30", was="")
