"""These tests check in headless Chromium that open pages keep up, and keep what is typed."""

from browser import BrowserSite
from harness import BUILD, RIGHT, ROOT, SMALL_ONLY, moment


class BrowserTest(BrowserSite):
    def test_from_the_login_to_the_scoreboard_moving(self):
        self.serve("--workers=0")
        bob = self.script_of("bob")
        self.log_in("ada")
        self.find(".problems a").click()
        self.find(".statement .katex")
        self.wait_for(lambda: self.find(".statement img").get_property("naturalWidth") == 40)
        self.type_code(SMALL_ONLY)
        self.find("[name=language] [value=python]").click()
        self.press("Submit")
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

    def test_sending_one_answer_keeps_the_draft_of_another(self):
        self.serve("--workers=0")
        ada = self.browser_of("ada")
        for text in ("The first", "The second", "The third"):
            ada.post("/messages", text=text)
        self.log_in("admin")
        self.browser.get(self.url + "/messages")
        self.find("#message-2 textarea").send_keys("Sent")
        self.find("#message-1 textarea").send_keys("A draft")
        self.mark_page()
        self.browser_of("admin").post("/admin/messages/3/answer", text="From a colleague")
        self.await_text("#messages", "From a colleague")
        self.browser.switch_to.active_element.send_keys(" still")
        self.find("#message-2 button").click()
        self.await_text("#message-2", "Answered")
        self.assertEqual(self.find("#message-1 textarea").get_property("value"), "A draft still")

    def test_pasted_code_outlives_a_change_of_language_and_the_session(self):
        self.serve("--workers=0")
        self.log_in("ada")
        self.browser.get(self.url + "/problems/double")
        self.type_code("print(42)")
        self.press("italiano")
        self.await_text(".statement", "Data una")
        self.browser.delete_all_cookies()
        self.press("Submit")
        self.await_text("main", "print(42)")
        self.log_in("ada")
        self.browser.get(self.url + "/problems/double")
        self.assertEqual(self.code(), "print(42)")

    def test_a_page_catches_up_after_a_new_login_in_another_tab(self):
        self.serve("--workers=0")
        self.log_in("ada")
        self.browser.get(self.url + "/messages")
        self.mark_page()
        first = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        self.browser.get(self.url)
        self.press("Log out")
        self.log_in("ada")
        self.browser.switch_to.window(first)
        self.browser_of("admin").post("/admin/announcements", text="Lunch is served")
        self.await_text("#messages", "Lunch is served")
        self.assert_not_reloaded()
        self.find("[name=text]").send_keys("Where?")
        self.press("Ask")
        self.await_text("#messages", "Where?")

    def test_a_problems_address_opens_by_itself_at_the_start(self):
        self.configure(start=moment(3600))
        self.serve("--workers=0")
        self.log_in("ada")
        self.browser.get(self.url + "/problems/double")
        self.await_text("main", "The contest has not started")
        self.browser_of("admin").post("/admin/settings", start=moment(2))
        self.await_text(".statement", "Given a quantity")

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
            self.press("Submit")
            self.await_text(".result", shown)
        self.assertGreater(self.find("img.picture").get_property("naturalWidth"), 0)

        self.set_width(360)
        for path in ("/", "/problems/castle", "/problems/park", "/problems/board2tok",
                     "/submissions/2", "/standings"):
            self.browser.get(self.url + path)
            width = self.browser.execute_script("return document.documentElement.scrollWidth")
            self.assertLessEqual(width, 360, path)
        self.assertEqual(self.browser.get_log("browser"), [])
