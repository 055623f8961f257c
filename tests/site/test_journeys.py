"""These tests take an owner and a contestant along their whole paths, in headless Chromium."""

from selenium.webdriver.support.select import Select

from browser import BrowserSite
from client import eventually
from full_site import PAGES, FullSite
from harness import DOUBLE, RIGHT, SMALL_ONLY, moment, zip_of


class JourneysTest(BrowserSite, FullSite):
    def press(self, label, warning=False):
        self.assertEqual(self.page_faults(), [], self.browser.current_url)
        super().press(label, warning)

    def test_an_owner_from_a_new_contest_to_its_results(self):
        self.serve()
        self.add_contest("old", access="enrolled")
        self.enrol("old", "olga", role="owner")
        ada = self.script_of("ada").within("week-1")
        (self.folder / "double.zip").write_bytes(zip_of(DOUBLE))
        self.log_in("olga")
        self.press("New contest")
        self.find("[name=title]").send_keys("Week 1")
        self.find("[name=late_submissions]").click()
        self.browser.execute_script("""
            const picker = document.querySelector('[name=end]').previousElementSibling;
            picker.value = '2020-01-02T03:04';
            picker.dispatchEvent(new Event('change'));""")
        self.press("Make the contest")
        self.find("[name=package]").send_keys(str(self.folder / "double.zip"))
        self.press("Check and upload")
        self.await_text("#problem-double", "The problem is added")
        self.find("[name=shown]").click()
        self.press("Save")
        self.press("People")
        self.find("[name=names]").send_keys("ada")
        self.press("Enrol")
        self.assertRegex(ada.get("/api/v1/contest").json["end"], "^2020-01-0")
        self.assertTrue(ada.result(ada.submit(RIGHT))["late"])

        self.press("Settings")
        self.browser.execute_script("document.querySelector('[name=end]').value = ''")
        self.press("Save")
        self.await_text("main", "rank 1, total 0 rank 1, total 100")
        self.press("Make the change")
        self.press("Messages")
        self.find("[name=text]").send_keys("Well done")
        self.press("Announce")
        self.press("Manage")
        self.press("Rejudge all", warning=True)
        self.await_text("#rejudge", "No result changed")
        self.press("Log")
        self.await_text("main", "olga Started a rejudge")
        self.press("Standings")
        self.await_text(".board tbody", "1 ada 100 100")
        self.assertEqual(ada.get("/api/v1/messages").json["messages"][0]["answer"], "Well done")

    def test_a_contestant_from_registering_to_practising(self):
        self.configure(registration=True)
        self.serve()
        code = self.add_contest("exam", access="code", start=moment(-60), end=moment(7200),
                                window="1h")["join_code"]
        self.write("right.py", RIGHT)
        self.browser.get(self.url)
        self.press("Register")
        self.find("[name=name]").send_keys("ada")
        self.find("[name=password]").send_keys("a long password")
        self.find("[data-reveal] input").click()
        self.assertEqual(self.find("[name=password]").get_attribute("type"), "text")
        self.find("main button").click()
        self.find("[name=code]").send_keys(code)
        self.press("Join")
        self.press("Start my clock", warning=True)
        self.await_text("#clock", "Ends in")
        self.find(".problems a").click()
        self.type_code(SMALL_ONLY)
        self.press("Submit")
        self.await_text("[role=alert]", "Pasted code needs a language")
        Select(self.find("[name=language]")).select_by_value("python")
        self.press("Submit")
        self.await_text(".result", "40 / 100")
        self.press("Messages")
        self.find("[name=text]").send_keys("Is n positive?")
        self.press("Ask")
        owner = self.browser_of("admin").within("exam")
        owner.post("/admin/messages/1/answer", text="Yes, always")
        self.await_text("#messages", "Yes, always")

        self.assertEqual(owner.post("/admin/settings", end=moment(0)).status, 303)
        eventually(lambda: owner.get("/api/v1/contest").json["phase"] == "over")
        self.press("Contests")
        self.press("Archive")
        self.press("Twice as Much")
        self.find("[name=files]").send_keys(str(self.folder / "right.py"))
        self.press("Submit")
        self.await_text(".result", "Accepted Practice")
        self.press("Problems")
        self.press("Start a virtual run", warning=True)
        self.await_text("#clock", "Virtual run ends in")
        self.press("Standings")
        self.press("See the real standings")
        self.await_text(".board tbody", "1 ada 40 40")
        self.press("Italiano")
        self.await_text("h1", "Classifica")

    def test_every_page_is_accessible_and_fits_a_phone(self):
        self.fill()
        faults = {}
        for name, paths in PAGES.items():
            self.browser.delete_all_cookies()
            if name:
                self.log_in(name)
            for language, width in (("en", 1200), ("it", 360)):
                self.browser.get(f"{self.url}/language?to={language}")
                self.set_width(width)
                for path in paths:
                    self.browser.get(self.url + path)
                    faults[name, language, path] = self.page_faults()
        self.assertEqual({page: found for page, found in faults.items() if found}, {})
