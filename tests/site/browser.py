"""A site with headless Chromium to use it."""

import os
import shutil

from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.keys import Keys

from client import eventually
from harness import ROOT, SiteTest


def start_chromium(scratch):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update",
                 "disable-dev-shm-usage", "window-size=1200,900",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"):
        options.add_argument("--" + flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    service = Service(shutil.which("chromedriver"), env=os.environ | {"TMPDIR": str(scratch)})
    return webdriver.Chrome(service=service, options=options)


class BrowserSite(SiteTest):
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

    def type_code(self, *keys):
        """Types at the end of the editor on a problem's page."""
        self.find(".CodeMirror").click()
        self.browser.switch_to.active_element.send_keys(Keys.CONTROL, Keys.END, Keys.NULL, *keys)

    def code(self):
        return self.find("[name=source]").get_property("value")

    def mark_page(self):
        self.browser.execute_script("window.isTheSamePage = true")

    def assert_not_reloaded(self):
        self.assertTrue(self.browser.execute_script("return window.isTheSamePage"))

    def press(self, label, warning=False):
        """Clicks the button or link with this text, and waits for the next page."""
        self.mark_page()
        path = f'(//button | //a)[normalize-space() = "{label}" or text() = "{label}"]'
        self.wait_for(lambda: [one for one in self.browser.find_elements("xpath", path)
                               if one.is_displayed()])[0].click()
        if warning:
            self.browser.switch_to.alert.accept()
        self.wait_for(lambda: self.browser.execute_script(
            "return !window.isTheSamePage && document.readyState === 'complete'"))

    def set_width(self, width):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": 800, "deviceScaleFactor": 1, "mobile": width < 600})

    def page_faults(self):
        """Returns axe-core's serious findings on the open page, and whether it is too wide."""
        self.browser.execute_script((ROOT / "build/node_modules/axe-core/axe.min.js").read_text())
        findings = self.browser.execute_async_script(
            "axe.run({preload: false, resultTypes: ['violations']}).then(arguments[0])")
        faults = [f"{one['id']}: {one['nodes'][0]['html']}" for one in findings["violations"]
                  if one["impact"] in ("serious", "critical")]
        excess = self.browser.execute_script(
            "return document.documentElement.scrollWidth - document.documentElement.clientWidth")
        return faults + [f"{excess} pixels too wide"] * (excess > 0)
