"""These tests check the choice of the pages' language, and look for text that is not translated."""

import re
from html.parser import HTMLParser

from full_site import PAGES, FullSite
from harness import ROOT

ITALIAN = {"Accept-Language": "de, it-CH;q=0.8, en;q=0.5"}
# These elements and classes hold what users, packages and programs wrote.
VERBATIM_TAGS = {"bdi", "code", "pre", "textarea", "script"}
VERBATIM_CLASSES = {"statement", "message", "prose", "label"}
VOID_TAGS = {"input", "img", "meta", "link", "br"}
SPOKEN_ATTRIBUTES = ("aria-label", "title", "alt", "data-warning", "data-too-large")
# The names in the test's data, units, and verdicts are the same in every language.
NAMES = """Arbitro English Italiano Cup Drills Exam Past Open Twice as Much double again ada bob
    admin math sample small large samples zip in ans stdin stdout min MiB KiB UTC AC WA CE Python"""


class Words(HTMLParser):
    """Collects the words that a page itself says."""

    def __init__(self, source):
        super().__init__()
        self.words = set()
        self.is_verbatim = [False]
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        values = dict(attrs)
        for name in SPOKEN_ATTRIBUTES:
            self.handle_data(values.get(name) or "")
        if tag not in VOID_TAGS:
            self.is_verbatim.append(
                self.is_verbatim[-1] or tag in VERBATIM_TAGS or values.get("translate") == "no"
                or bool(VERBATIM_CLASSES & set(values.get("class", "").split())))

    def handle_endtag(self, tag):
        if tag not in VOID_TAGS:
            self.is_verbatim.pop()

    def handle_data(self, data):
        if not self.is_verbatim[-1]:
            self.words |= set(re.findall(r"[^\W\d_]{3,}", data))


def italian_words():
    catalogue = (ROOT / "judge/views/po/it.po").read_text()
    texts = " ".join(re.findall(r'^msgstr.*(?:\n".*)*', catalogue, re.MULTILINE))
    return set(re.findall(r"[^\W\d_]+", re.sub(r"\{\{.*?}}|<.*?>", " ", texts)))


class TranslationsTest(FullSite):
    def test_every_word_of_every_italian_page_is_from_the_catalogue(self):
        self.fill()
        languages = (ROOT / "judge/languages/languages.yaml").read_text()
        known = italian_words() | set(NAMES.split()) | set(
            re.findall(r"[^\W\d_]+", " ".join(re.findall("name: (.*)", languages))))
        strange = {}
        for name, paths in PAGES.items():
            client = self.browser_of(name) if name else self.visitor()
            for path in paths:
                strange[name, path] = Words(client.get(path, ITALIAN).source).words - known
                self.assertTrue(Words(client.get(path).source).words - known, path)
        self.assertEqual({page: words for page, words in strange.items() if words}, {})

    def test_the_users_choice_beats_the_browsers_and_the_api_stays_english(self):
        self.serve("--workers=0")
        ada = self.browser_of("ada")
        self.assertIn("Il problema che cerchi non esiste", ada.get("/problems/no", ITALIAN).text)
        self.assertIn("no such problem", ada.get("/api/v1/problems/no", ITALIAN).text)
        self.assertEqual(ada.get("/language?to=en&next=/standings").headers["Location"],
                         "/standings")
        self.assertEqual(ada.get("/", ITALIAN).headers["Content-Language"], "en")
