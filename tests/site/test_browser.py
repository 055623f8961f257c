"""These tests use the site in headless Chromium."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys

from client import eventually
from harness import BUILD, RIGHT, ROOT, SMALL_ONLY, SiteTest, moment


def start_chromium(scratch):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "window-size=1200,900",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    service = Service(shutil.which("chromedriver"), env=os.environ | {"TMPDIR": str(scratch)})
    return webdriver.Chrome(service=service, options=options)


class BrowserTest(SiteTest):
    def setUp(self):
        super().setUp()
        if not (shutil.which("chromium") and shutil.which("chromedriver")):
            self.skipTest("Chromium is not installed (packages chromium and chromium-driver)")
        self.browser = self.enterContext(start_chromium(self.folder))
        self.browser.set_page_load_timeout(30)

    def wait_for(self, condition):
        """Returns the first true value of `condition`. Fails at once if the server has ended."""
        def check():
            if self.server.poll() is not None:
                self.fail(f"the server ended with status {self.server.returncode}:\n"
                          + self.server.log.read_text())
            return condition()

        return eventually(check)

    def find(self, selector):
        return self.wait_for(lambda: self.browser.find_elements("css selector", selector))[0]

    def await_text(self, selector, text):
        script = "return document.querySelector(arguments[0])?.innerText ?? ''"
        self.wait_for(
            lambda: text in " ".join(self.browser.execute_script(script, selector).split()))

    def log_in(self, name):
        self.browser.get(self.url + "/login")
        self.find("[name=name]").send_keys(name, Keys.TAB, self.password_of(name), Keys.ENTER)
        self.find("[href='/account']")

    def mark_page(self):
        self.browser.execute_script("window.isTheSamePage = true")

    def assert_not_reloaded(self):
        self.assertTrue(self.browser.execute_script("return window.isTheSamePage"))

    def test_from_the_login_to_the_scoreboard_moving(self):
        self.serve("--workers=0")
        bob = self.script_of("bob")
        self.log_in("ada")
        self.find(".problems a").click()
        self.find(".statement .katex")
        self.wait_for(lambda: self.find(".statement img").get_property("naturalWidth") == 40)
        self.find("[name=source]").send_keys(SMALL_ONLY)
        self.find("[name=language] [value=python]").click()
        self.find("#submit button").click()
        self.await_text(".result", "In the queue")
        self.mark_page()
        self.launch("worker", *self.place)
        self.await_text(".result", "40 / 100")
        self.assert_not_reloaded()

        self.browser.get(self.url + "/standings")
        self.await_text(".board tbody", "1 ada 40 40 2 bob 0")
        self.mark_page()
        bob.submit(RIGHT)
        self.await_text(".board tbody", "1 bob 100 100 2 ada 40 40")
        self.assert_not_reloaded()
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_the_start_and_an_announcement_arrive_by_themselves(self):
        self.password_of("ada")
        self.configure(start=moment(3600), duration="2h")
        self.serve("--workers=0")
        self.log_in("ada")
        self.await_text("#clock", "Starts in 0:5")
        self.mark_page()
        self.configure(start=moment(10), duration="2h")
        self.serve("--workers=0")
        self.await_text(".problems", "Twice as Much")
        self.await_text("#clock", "Ends in 1:5")
        self.browser_of("admin").post("/admin/announcements", text="Lunch is served")
        self.await_text("#problems", "Lunch is served")
        self.await_text("nav", "Messagesnew")
        self.assert_not_reloaded()

    def test_the_freeze_shows_on_open_standings_when_it_starts(self):
        self.serve("--workers=0")
        self.configure(freeze=moment(10))
        self.serve("--workers=0")
        self.browser.get(self.url + "/standings")
        self.mark_page()
        self.await_text("#standings", "The standings are frozen")
        self.assert_not_reloaded()

    def test_a_new_question_leaves_an_answer_that_is_being_typed(self):
        self.serve("--workers=0")
        ada = self.browser_of("ada")
        ada.post("/messages", text="The first")
        self.log_in("admin")
        self.browser.get(self.url + "/messages")
        self.find("#message-1 textarea").send_keys("Half an")
        self.wait_for(lambda: "arbitro_event_streams 0" not in ada.get("/metrics").source)
        ada.post("/messages", text="The second")
        self.await_text("#messages", "The second")
        self.browser.switch_to.active_element.send_keys(" answer")
        self.find("#message-1 button").click()
        self.wait_for(lambda: "Half an answer" in ada.get("/messages").text)

    def test_the_practice_site_draws_a_wrong_castle_and_fits_a_phone(self):
        self.place = []
        self.environment["ARBITRO_CACHE"] = str(BUILD / "bundled-cache")
        self.serve(contest=())
        self.assertTrue((self.folder / "share/arbitro/practice/site.db").exists())
        self.write("wrong.py", "print(5)\nprint(9)\nprint('1 1 N')\n")
        self.log_in("admin")
        for file, shown in ((ROOT / "reference/castle/solution.cpp", "100 / 100"),
                            (self.folder / "wrong.py", "Partly right")):
            self.browser.get(self.url + "/problems/castle")
            self.find("[name=files]").send_keys(str(file))
            self.find("#submit button").click()
            self.await_text(".result", shown)
        self.assertGreater(self.find("img.picture").get_property("naturalWidth"), 0)

        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": True})
        for path in ("/", "/problems/castle", "/problems/park", "/problems/board2tok", "/account",
                     "/submissions", "/submissions/2", "/standings", "/messages", "/admin",
                     "/admin/problems", "/admin/users", "/admin/settings"):
            self.browser.get(self.url + path)
            width = self.browser.execute_script("return document.documentElement.scrollWidth")
            self.assertLessEqual(width, 360, path)
        self.assertEqual(self.browser.get_log("browser"), [])
