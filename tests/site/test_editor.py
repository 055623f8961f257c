"""These tests use the editor and its Run button in headless Chromium."""

from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browser import BrowserSite
from harness import DOUBLE, RIGHT, moment

MARKUP = "<img src=x onerror=alert(1)>"

# Holds back the reply to the first run, and ignores its cancellation, as a slow network might.
DELAY_FIRST_REPLY = """
    const real = window.fetch;
    window.fetch = async (address, options) => {
      if (!address.endsWith("/run")) return real(address, options);
      window.fetch = real;
      const answer = await real(address, {...options, signal: null});
      const body = await answer.json();
      await new Promise((resolve) => { window.release = resolve; });
      return {ok: true, headers: answer.headers, json: async () => body};
    };"""


class EditorSite(BrowserSite):
    def open_problem(self, path="/problems/double", language="python"):
        self.browser.get(self.url + path)
        if language:
            self.choose(language)

    def start(self, *options):
        self.serve(*options)
        self.log_in("ada")
        self.open_problem()

    def choose(self, language):
        Select(self.find("[name=language]")).select_by_value(language)

    def keys(self, *keys):
        self.browser.switch_to.active_element.send_keys(*keys)

    def replace_code(self, source):
        self.browser.execute_script("arguments[0].CodeMirror.setValue(arguments[1])",
                                    self.find(".CodeMirror"), source)

    def run_code(self, expected, source=None):
        if source is not None:
            self.replace_code(source)
        self.find("#run button").click()
        self.await_text("#run", expected)

    def use_own_input(self, text):
        Select(self.find("#run select")).select_by_value("own")
        self.find("#run textarea").send_keys(text)

    def texts(self, selector):
        return self.browser.execute_script(
            "return [...document.querySelectorAll(arguments[0])].map(one => one.innerText.trim())",
            selector)

    def before_each_page(self, script):
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})


class RunButtonTest(EditorSite):
    def test_from_typing_through_run_to_submit(self):
        self.write("double/problem.yaml", DOUBLE["problem.yaml"].replace(
            "{file: sample.in}", "{file: sample.in}, {file: two.in}"))
        self.write("double/testcases/two.in", "2\n")
        self.write("double/testcases/two.ans", "4\n")
        self.start()
        self.run_code("There is no code to run")
        self.type_code("n = int(input())\nprint(n + 21)", Keys.CONTROL, Keys.ENTER)
        self.await_text("#run-status", "Public tests passed: 1 / 2 This was not a submission")
        self.assertRegex(self.find("#run-results").text,
                         r"(?s)Public test 1\s*Right answer.* ms · .* MiB.*2\s*Wrong answer")
        self.assertEqual(self.texts("#run-results mark"), ["23", "4"])
        for width, scheme in ((1200, "light"), (360, "dark")):
            self.set_width(width)
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {
                "features": [{"name": "prefers-color-scheme", "value": scheme}]})
            self.assertEqual(self.page_faults(), [], scheme)
        self.set_width(1200)

        self.type_code(Keys.BACKSPACE * 3, "n)")
        self.await_text("#run", "from before your last change")
        self.run_code("passed: 2 / 2")
        self.assertNotIn("Accepted", self.find("#run").text)
        self.use_own_input("50")
        self.run_code("Output 100")
        self.await_text("#run-status", "The output was not checked")
        self.assertEqual(self.script_of("ada").get("/api/v1/submissions").json["submissions"], [])
        self.press("Submit")
        self.await_text(".result", "100 / 100")
        self.browser.back()
        self.await_text(".CodeMirror", "print(n + n)")
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_what_a_program_or_a_compiler_writes_stays_text(self):
        self.start()
        self.run_code("Crashed", f"import sys\nprint('{MARKUP}')\nsys.exit('<b>oh</b>')")
        self.assertEqual(self.texts("#run-results pre"), ["21", MARKUP, "42", "<b>oh</b>"])
        self.run_code("Only a part is shown", "print(42, ' ' * 100000, 'surplus')")
        self.assertEqual(self.texts("#run-results mark"), ["surplus", ""])
        self.choose("c")
        self.run_code("Does not compile", f"#error {MARKUP}")
        self.await_text("#run-results", MARKUP)
        self.assertEqual(self.texts("#run-results :is(img, b)"), [])

    def test_a_late_reply_does_not_replace_a_newer_one(self):
        self.start()
        self.browser.execute_script(DELAY_FIRST_REPLY)
        self.run_code("Running", "print('old')")
        self.wait_for(lambda: self.browser.execute_script("return !!window.release"))
        self.run_code("passed: 1 / 1", RIGHT)
        shown = self.find("#run").text
        self.browser.execute_async_script("release(); setTimeout(arguments[0])")
        self.assertEqual(self.find("#run").text, shown)

    def test_a_private_grader_is_explained_and_an_unjudged_output_does_not_pass(self):
        for slug in ("private", "public"):
            for name, text in DOUBLE.items():
                self.write(f"{slug}/{name}", text)
            self.write(f"{slug}/problem.yaml",
                       DOUBLE["problem.yaml"] + "grader: [grader.py]\nchecker: checker.py\n")
            self.write(f"{slug}/reference/grader.py", "import solution\n")
            self.write(f"{slug}/checkers/checker.py", "pass\n")
        self.write("public/attachments/grader.py", "import solution  # For use at home.\n")
        self.configure(problems=["double", "private", "public"])
        self.start()
        self.open_problem("/problems/private")
        self.run_code("its grader is not among its attachments", RIGHT)
        self.open_problem("/problems/public")
        self.run_code("The output was not checked", "print(0)")
        self.assertEqual(self.texts("#run .badge"), ["Ended normally"])

    def test_each_refusal_is_explained(self):
        self.start("--run-limit=1")
        self.choose("")
        self.run_code("Choose your code's language", RIGHT)
        self.choose("python")
        self.run_code("passed: 1 / 1")
        self.run_code("You have reached your limit of runs")
        self.assertRegex(self.find("#run-status").text, r"Try again in \d+ s")
        self.browser.delete_all_cookies()
        self.run_code("Your session has ended")
        self.browser.set_network_conditions(offline=True, latency=0, throughput=0)
        self.run_code("The connection to the site was lost")


class DraftTest(EditorSite):
    def test_a_draft_belongs_to_one_user_contest_and_problem(self):
        self.configure(problems=["double", {"package": "double", "slug": "b"}])
        self.start("--workers=0")
        self.add_contest("cup")
        self.type_code("secret = 1")
        for path in ("/problems/b", "/c/cup/problems/double"):
            self.open_problem(path, None)
            self.assertEqual(self.code(), "")
        self.browser.switch_to.new_window("tab")
        self.open_problem("/c/main/problems/double", None)
        self.assertEqual((self.code(), self.find("[name=language]").get_property("value")),
                         ("secret = 1", "python"))

        self.browser.delete_all_cookies()
        self.log_in("bob")
        self.assertNotIn("secret", self.stored())
        self.open_problem()
        self.assertEqual(self.code(), "")

    def stored(self):
        return self.browser.execute_script("return JSON.stringify([localStorage, sessionStorage])")

    def test_two_tabs_share_a_draft_until_one_logs_out(self):
        self.start("--workers=0")
        first = self.browser.current_window_handle
        self.type_code("secret")
        self.browser.switch_to.new_window("tab")
        second = self.browser.current_window_handle
        self.open_problem()
        self.type_code(" = 1")
        self.browser.switch_to.window(first)
        self.await_text(".CodeMirror", "secret = 1")
        self.press("Log out")
        self.browser.switch_to.window(second)
        self.await_text("#editor", "Your draft is not being kept")
        self.type_code("0")
        self.assertNotIn("secret", self.stored())

    def test_a_full_or_refused_storage_is_reported_and_stops_nothing(self):
        self.start()
        self.browser.execute_script("""
            for (let size = 1 << 23; size >= 1; size >>= 1) {
              try { localStorage.setItem(size, "x".repeat(size)); } catch {}
            }""")
        self.type_code(RIGHT)
        self.await_text("#editor", "Your draft is not being kept")
        self.browser.execute_script("localStorage.removeItem(1 << 22)")
        self.type_code("#")
        self.await_text("#editor", "Your draft stays")

        self.before_each_page("""
            for (const name of ["localStorage", "sessionStorage"])
              Object.defineProperty(window, name, {get() { throw new DOMException("No"); }});""")
        self.open_problem()
        self.type_code(RIGHT)
        self.await_text("#editor", "Your draft is not being kept")
        self.run_code("passed: 1 / 1")
        self.press("Submit")
        self.await_text(".result", "100 / 100")
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_typing_goes_on_while_the_form_is_refreshed(self):
        self.configure(start=moment(-7200), duration="1h")
        self.start("--workers=0")
        self.type_code("print()", Keys.LEFT, "4")
        self.browser.execute_script("document.querySelector('#submit form').id = 'old'")
        owner = self.browser_of("admin")
        self.wait_for(lambda: "arbitro_event_streams 0" not in owner.get("/metrics").source)
        self.configure(start=moment(-7200), duration="3h")
        self.arbitro("contest", "add", "contest.yaml", *self.place)
        self.wait_for(lambda: not self.texts("#old"))
        self.keys("2")
        self.assertEqual(self.code(), "print(42)")
        self.assertEqual(len(self.texts(".CodeMirror")), 1)

    def test_a_draft_outlives_a_refusal_and_gives_way_to_a_file(self):
        self.start()
        self.choose("")
        self.type_code("print(0)")
        self.press("Submit")
        self.await_text("[role=alert]", "Pasted code needs a language")
        self.await_text(".CodeMirror", "print(0)")
        self.write("right.py", RIGHT)
        self.find("[name=files]").send_keys(str(self.folder / "right.py"))
        self.assertFalse(self.find(".CodeMirror").is_displayed())
        self.find("#uploading button").click()
        self.keys(Keys.END, "#")
        self.find("[name=files]").send_keys(str(self.folder / "right.py"))
        self.press("Submit")
        self.await_text(".result", "100 / 100")
        self.open_problem()
        self.assertEqual(self.code(), "print(0)#")


class EditingTest(EditorSite):
    def test_the_keyboard_passes_through_and_indents(self):
        self.start("--workers=0")
        self.find("[name=language]").send_keys(Keys.TAB)
        self.assertEqual(self.browser.switch_to.active_element.aria_role, "textbox")
        self.keys(Keys.TAB)
        self.assertEqual(self.browser.switch_to.active_element.text, "Run")
        self.keys(Keys.SHIFT, Keys.TAB)
        self.keys("if x:\ny\n", Keys.SHIFT, Keys.TAB, Keys.NULL, "z", Keys.TAB, "#")
        self.assertEqual(self.code(), "if x:\n    y\nz   #")
        self.keys(Keys.ESCAPE, Keys.TAB)
        self.assertEqual(self.browser.switch_to.active_element.text, "Run")

    def test_the_highlighting_follows_the_language(self):
        self.start("--workers=0")
        self.replace_code("def struct\n" + "long line " * 30 + "\n" * 80)
        self.assertEqual(self.texts(".cm-keyword"), ["def"])
        self.choose("c")
        self.wait_for(lambda: self.texts(".cm-keyword") == ["struct"])
        self.assertEqual(self.page_faults(), [])
        self.assertEqual(self.browser.execute_script("""
            return [...modeByExtension.values()].filter(
              (type) => CodeMirror.getMode({}, type).name === "null")"""), [])

    def test_the_form_works_without_codemirror_and_without_scripts(self):
        self.start()
        self.browser.execute_cdp_cmd("Network.enable", {})
        self.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*/codemirror.*"]})
        self.open_problem()
        self.find("[name=source]").send_keys(RIGHT, Keys.CONTROL, Keys.ENTER)
        self.await_text("#run", "passed: 1 / 1")
        self.open_problem()
        self.assertEqual(self.code(), RIGHT)

        self.browser.execute_cdp_cmd("Network.setBlockedURLs", {"urls": ["*.js?*"]})
        self.open_problem()
        self.assertFalse(self.find("#run").is_displayed())
        self.find("[name=source]").send_keys(RIGHT)
        self.press("Submit")
        self.assertEqual(self.script_of("ada").result(1)["score"], 100)
