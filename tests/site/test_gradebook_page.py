"""These tests use the gradebook's overview in headless Chromium."""

import shutil

from browser import start_chromium
from client import eventually
from harness import SiteTest

SUBTASKS = 30


class GradebookPageTest(SiteTest):
    def setUp(self):
        super().setUp()
        if not (shutil.which("chromium") and shutil.which("chromedriver")):
            self.skipTest("Chromium is not installed (packages chromium and chromium-driver)")
        self.write("double/problem.yaml", "format: 1\nsubtasks:\n" + "".join(
            f"  - {{name: subtask{number}, points: 1, tests: [{{file: small.in}}]}}\n"
            for number in range(SUBTASKS)))
        for name in "Łucja Søndergård", "Bob Ray":
            self.write(f"class/{name}.sh", "echo 14\n")
        self.arbitro("gradebook", "double", "--from", "class", "--out", "out")
        self.browser = self.enterContext(start_chromium(self.folder))
        self.browser.get((self.folder / "out/index.html").as_uri())

    def find(self, selector):
        return self.browser.find_element("css selector", selector)

    def names_shown(self):
        rows = self.browser.find_elements("css selector", ".roll tbody tr:not([hidden]) th")
        return [row.text for row in rows]

    def test_the_search_ignores_accents_and_agrees_with_its_box_after_back(self):
        self.find("[type=search]").send_keys("sondergard lucja")
        self.assertEqual(self.names_shown(), ["Łucja Søndergård"])
        self.find(".roll tr:not([hidden]) a").click()
        self.browser.back()
        eventually(lambda: len(self.names_shown())
                   == (1 if self.find("[type=search]").get_property("value") else 2), seconds=20)

    def test_a_wide_table_fits_on_paper(self):
        self.find("#subtasks").click()
        self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": 680, "height": 960, "deviceScaleFactor": 1, "mobile": False})
        edges = self.browser.execute_script(
            "return [...document.querySelectorAll('.roll td.part')]"
            ".map((cell) => cell.getBoundingClientRect().right)")
        self.assertEqual(len(edges), 2 * SUBTASKS)
        self.assertTrue(all(0 < edge <= 680 for edge in edges), edges)
