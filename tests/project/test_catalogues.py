"""These tests check that each catalogue translates every message of the pages, and safely."""

import gettext
import io
import re
import subprocess
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CATALOGUES = sorted(ROOT.glob("judge/views/po/*.po"))


def markup_of(text):
    return sorted(re.findall(r"\{\{.*?}}|<.*?>", text))


class CataloguesTest(unittest.TestCase):
    def test_every_message_is_translated(self):
        messages = subprocess.check_output([ROOT / "scripts/messages.py", "--print"], text=True)
        self.assertIn('msgid "Standings"', messages)
        self.assertTrue(CATALOGUES)
        for catalogue in CATALOGUES:
            compared = subprocess.run(["msgcmp", catalogue, "-"], input=messages, text=True,
                                      capture_output=True)
            self.assertEqual(compared.stderr, "", "run scripts/messages.py, and translate")

    def test_a_translation_has_the_placeholders_and_the_tags_of_its_message(self):
        for catalogue in CATALOGUES:
            compiled = subprocess.run(["msgfmt", "--output-file=-", catalogue], check=True,
                                      capture_output=True).stdout
            # The library has no public way to list a catalogue's messages.
            pairs = gettext.GNUTranslations(io.BytesIO(compiled))._catalog
            del pairs[""]
            for key, translation in pairs.items():
                message = key[0] if isinstance(key, tuple) else key
                self.assertEqual(markup_of(translation), markup_of(message), message)
                # A message may stand in an attribute, which a straight quote would end.
                self.assertEqual(translation.count('"'), message.count('"'), message)
