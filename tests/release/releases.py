"""Finds the pinned releases, and runs a test case over each of them."""

import json
import unittest
from pathlib import Path

from replay import changes, request

HERE = Path(__file__).resolve().parent


class ReleaseTest(unittest.TestCase):
    maxDiff = None
    release: Path

    @classmethod
    def pinned(cls, name):
        return json.loads((cls.release / name).read_text(encoding="utf-8"))

    def assert_commands(self, terminal, steps):
        self.assertTrue(steps)
        for step in steps:
            with self.subTest(step["command"]):
                seen = terminal.perform(step)
                self.assertEqual(changes(step, seen), [], seen["value"].get("error"))

    def assert_answers(self, server, secrets, steps):
        self.assertTrue(steps)
        for step in steps:
            with self.subTest(f"{step['request']} as {step['as']}"):
                self.assertEqual(changes(step, request(server.port, secrets, step)), [])


def over_releases(*cases):
    """Gives a module's `load_tests`."""
    def load_tests(loader, *_):
        releases = sorted(inputs.parent for inputs in HERE.glob("*/inputs"))
        assert releases, "no release is pinned"
        return unittest.TestSuite(
            loader.loadTestsFromTestCase(
                type(f"{case.__name__}_{release.name}", (case,),
                     {"release": release, "__module__": case.__module__}))
            for release in releases for case in cases)
    return load_tests
