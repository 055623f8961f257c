"""These tests check the list of balloons, and drive the reveal in headless Chromium."""

import html
import re
from concurrent.futures import ThreadPoolExecutor

from selenium.webdriver import ActionChains
from selenium.webdriver.common.keys import Keys

from browser import BrowserSite
from client import eventually
from harness import RIGHT, WRONG, SiteTest, moment

PROBLEMS = [{"package": "double", "color": "Red"},
            {"package": "double", "slug": "b", "color": "#00A0ff"}]
TEAMS = {"ada": ["Ants <b>", "--group", "North", "--label", "T1", "--location", "Row 4"],
         "bob": ["Bees", "--group", "South"],
         "cy": ["Crows", "--group", "North", "--unofficial"],
         "dee": ["Deer", "--group", "South"]}


class CeremonySite(SiteTest):
    def open_contest(self, *names):
        self.times = {"start": moment(-3600), "end": moment(3600)}
        self.serve()
        self.change()
        for name in names:
            self.password_of(name)
            self.arbitro("contest", "enrol", "cup", name, "--team", *TEAMS[name], *self.place)
        self.owner = self.browser_of("admin").within("cup")

    def change(self, **times):
        self.times |= times
        self.add_contest("cup", access="enrolled", scoring="icpc", problems=PROBLEMS, **self.times)

    def solve(self, name, problem="double", source=RIGHT):
        script = self.script_of(name).within("cup")
        script.result(script.submit(source, problem))


class BalloonsTest(CeremonySite):
    def assert_list(self, *patterns, query=""):
        """Waits for a list that has one balloon for each pattern. Returns each one's form."""
        def items():
            page = self.owner.get("/admin/balloons" + query).source
            return re.findall('<li id="balloon-.*?</li>', page)

        def texts():
            return [" ".join(html.unescape(re.sub("<[^>]*>", " ", one)).split()) for one in items()]

        try:
            eventually(lambda: re.fullmatch("\n".join(patterns), "\n".join(texts())), 30)
        except AssertionError:
            self.fail(texts())
        return [dict(re.findall('name="(team|problem|undo)" value="([^"]*)"', one))
                for one in items()]

    def test_one_balloon_for_each_solve_through_two_runners_a_freeze_and_a_restart(self):
        self.open_contest("ada", "bob")
        self.enrol("cup", "rex", role="assistant")
        rex = self.browser_of("rex").within("cup")
        for name in ("bob", "ada", "bob"):
            self.solve(name)
        self.change(freeze=moment(0))
        self.solve("ada", "b")
        bees, ants = self.assert_list(
            r"A red Bees Solved in minute 6\d ★ First to solve Delivered",
            r"A red T1 · Ants <b> Row 4 Solved in minute 6\d Delivered")
        self.assertIn("no balloon until the freeze is lifted", rex.get("/admin/balloons").text)
        north = re.search('value="([^"]*)">North', rex.get("/admin/balloons").source)[1]
        self.assert_list("A red T1 .*", query="?group=" + north)
        self.assertEqual(rex.get("/admin/balloons?group=nowhere").status, 404)

        with ThreadPoolExecutor() as pool:
            pages = list(pool.map(
                lambda one: one.within(None).get(
                    one.post("/admin/balloons", **bees).headers["Location"]).text,
                (rex, self.owner)))
        self.assertCountEqual(["Do not bring another" in page for page in pages], [True, False])
        self.serve()
        _, undo = self.assert_list(".*Ants.*Delivered", ".*Bees.*Marked by (rex|admin) .*Undo")
        rex.post("/admin/balloons", **undo)
        self.assert_list(".*Bees.*Delivered", ".*Ants.*Delivered")
        for form in (bees, bees, undo):
            rex.post("/admin/balloons", **form)
        self.assert_list(".*Ants.*Delivered", ".*Bees.*Marked by rex .*")
        self.assertEqual(rex.post("/admin/balloons", **ants | {"problem": "z"}).status, 400)

        self.owner.post("/admin/freeze?to=off")
        self.assert_list("A red T1.*", "B #00a0ff T1.*First to solve Delivered", ".*Bees.*Undo")

    def test_a_rejudge_takes_a_waiting_balloon_away_and_flags_a_delivered_one(self):
        self.open_contest("ada", "bob")
        self.solve("ada")
        self.solve("bob")
        self.owner.post("/admin/balloons", **self.assert_list(".*Ants.*", ".*Bees.*")[1])
        self.write("double/testcases/large.ans", "0\n")
        self.owner.post("/admin/problems/double/reload")
        eventually(lambda: "Loading the package" not in self.owner.get("/admin/problems").text)
        self.owner.post("/admin/problems/double/rejudge")
        self.assert_list("A red Bees No longer solved Marked by admin .*")

    def test_a_colour_is_checked_in_the_file_and_in_the_form(self):
        for written, remedy in (("reed", "CSS colour name"), ("#ff0000", "in quotes")):
            self.write("bad.yaml", f"format: 1\nproblems:\n- package: double\n  color: {written}\n")
            refusal = self.arbitro("serve", "bad.yaml", *self.place, status=2)
            self.assertIn(remedy, refusal.stderr)
        self.open_contest()

        def colours_after(status, **fields):
            answer = self.owner.post("/admin/problems/double", label="A", position="1", shown="yes",
                                     **fields)
            self.assertEqual(answer.status, status)
            page = self.owner.get("/admin/problems")
            return re.findall('name="color" value="(.*?)"', page.source)

        self.assertEqual(colours_after(400, color='"><b>'), ["red", "#00a0ff"])
        self.assertEqual(colours_after(303, color=" Teal"), ["teal", "#00a0ff"])
        self.change()
        self.assertEqual(colours_after(303), ["teal", "#00a0ff"])
        self.assertEqual(colours_after(303, color="", **{"was.color": "teal"}), ["", "#00a0ff"])


class RevealTest(CeremonySite, BrowserSite):
    def press_keys(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def table(self):
        """Returns each row's rank, name, total, penalty and cells."""
        return self.browser.execute_script("""
            return [...document.querySelectorAll("#lines tr")].map((line) => [
              line.querySelector(".rank").textContent, line.querySelector(".team b").textContent,
              ...[...line.querySelector(".total div").childNodes].map((one) => one.textContent),
              [...line.querySelectorAll(".cell")].map((cell) => cell.classList[1])])""")

    def expected(self, client):
        def colour(cell):
            tried = "bad" if cell["attempts"] else "plain"
            return "unknown" if cell["pending"] else "good" if cell["solved"] else tried

        return [["–" if row["name"] == "Crows" else str(row["rank"]), row["name"],
                 str(row["total"]), f"{row['penalty']} min", list(map(colour, row["problems"]))]
                for row in client.get("/api/v1/standings").json["rows"]]

    def test_the_keys_lead_from_the_frozen_standings_to_the_final_ones(self):
        self.open_contest(*TEAMS)
        self.solve("cy", source=WRONG)
        self.solve("cy")
        self.solve("bob")
        self.change(freeze=moment(0))
        for attempt in (("ada",), ("ada", "b"), ("bob", "b", WRONG), ("dee", "b", WRONG)):
            self.solve(*attempt)
        self.assertIn("The contest is not over", self.owner.get("/admin/reveal?start=yes").text)
        self.change(end=moment(0))
        public = self.script_of("dee").within("cup")
        eventually(lambda: self.expected(self.owner)[-1][-1] == ["plain", "bad"])
        frozen, final = self.expected(public), self.expected(self.owner)
        self.assertNotEqual([row[1] for row in frozen], [row[1] for row in final])

        self.log_in("admin")
        self.browser.get(self.url + "/c/cup/standings")
        self.press("The reveal")
        self.find("[name=bronze]").send_keys("9")
        self.press("Start the reveal")
        self.assertEqual((self.table(), self.browser.find_elements("id", "doubts")), (frozen, []))
        announced = []
        for key in [Keys.SPACE, Keys.PAGE_DOWN, Keys.RIGHT, Keys.DOWN] * 2:
            self.press_keys(key)
            announced += [" ".join(one.get_property("innerText").split()) for one in
                          self.browser.find_elements("css selector", "#caption.announced")]
        self.assertEqual([re.sub(r" \d+ min$", "", one) for one in announced], [
            "3 Deer 0", "– Crows Unofficial 1", "2 Bees SILVER MEDAL ★ First to solve: A 1",
            "1 Ants <b> GOLD MEDAL ★ First to solve: B 2"])
        self.assertEqual((self.table(), self.page_faults()), (final, []))

        self.press_keys(Keys.HOME)
        self.assertEqual(self.table(), frozen)
        self.press_keys(Keys.SPACE * 3)
        third = self.table()
        self.press_keys(Keys.SPACE * 3, Keys.PAGE_UP, Keys.LEFT)
        self.find("#back").click()
        self.browser.refresh()
        self.assertEqual(self.table(), third)
        self.assertNotIn(third, (frozen, final))
        self.press_keys("f", Keys.END)
        self.await_text("#ending", "Final standings")
        self.wait_for(lambda: self.browser.execute_script("return !!document.fullscreenElement"))
        self.assertEqual((self.table(), self.expected(public)), (final, frozen))
        self.assertEqual(self.browser.get_log("browser"), [])

        self.press("Lift the freeze", warning=True)
        eventually(lambda: self.expected(public) == final)
        self.browser.get(self.url + "/c/cup/admin/reveal?start=yes")
        self.assertEqual((self.table(), self.browser.find_elements("tag name", "form")),
                         (frozen, []))


class RevealWarningsTest(CeremonySite):
    def test_both_pages_say_why_the_results_may_change(self):
        self.open_contest("ada")
        self.solve("ada")
        self.serve("--workers=0")
        self.script_of("ada").within("cup").submit(RIGHT, "b")
        self.owner.post("/admin/problems/double/rejudge")
        self.change(end=moment(0))
        self.arbitro("contest", "extend", "cup", "ada", "--by", "1h", *self.place)
        for query in ("", "?start=yes"):
            self.assertIn("These results are not final Somebody still has extra time. 1 submission "
                          "is not graded yet, or got a judge error. A rejudge is under way.",
                          self.owner.get("/admin/reveal" + query).text)
        refusal = self.owner.get("/admin/reveal?start=yes&gold=-1")
        self.assertEqual(refusal.status, 400)
        self.assertIn("whole number from 0 to 9999", refusal.text)
