"""These tests check the form of docs/openapi.yaml. The site's tests compare it with the answers."""

import unittest
from pathlib import Path

import yaml

ROOT = Path(__file__).resolve().parents[2]
DESCRIPTION = yaml.safe_load((ROOT / "docs/openapi.yaml").read_text())


def entries(node):
    """Yields the key and the value of every entry in a node, at any depth."""
    if isinstance(node, dict):
        yield from node.items()
        node = list(node.values())
    for child in node if isinstance(node, list) else []:
        yield from entries(child)


class OpenApiTest(unittest.TestCase):
    def test_no_text_is_cut_at_a_comma(self):
        """Between braces, YAML takes what follows an unquoted comma for a key with no value."""
        self.assertEqual([key for key, value in entries(DESCRIPTION) if value is None], [])

    def test_every_reference_leads_somewhere(self):
        defined = {f"#/components/{kind}/{name}"
                   for kind, parts in DESCRIPTION["components"].items() for name in parts}
        used = {value for key, value in entries(DESCRIPTION) if key == "$ref"}
        self.assertEqual(used - defined, set())
