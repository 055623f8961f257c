"""A release's manifests mean the same, and so do programs that use its header libraries."""

import hashlib

from harness import BUILD
from releases import ReleaseTest, over_releases
from replay import Terminal
from workspace import Workspace


class Problems(ReleaseTest):
    @classmethod
    def setUpClass(cls):
        cls.pins = cls.pinned("problems.json")
        cls.workspace = cls.enterClassContext(Workspace(BUILD, cls.release))
        for name, text in cls.pins["files"].items():
            cls.workspace.write(name, text)

    def assert_topic(self, topic):
        self.assert_commands(Terminal(self.workspace), self.pins["steps"][topic])

    def test_manifests_are_read_the_same(self):
        self.assert_topic("manifests")

    def test_seeds_give_the_same_bytes(self):
        self.assert_topic("generator")
        self.workspace.json("generate", "lamps", "--out", "generated")
        lines = (self.release / "inputs/lamps/testcases/checksums.txt").read_text().splitlines()
        self.assertTrue(lines)
        for checksum, name in map(str.split, lines):
            content = (self.workspace.folder / "generated" / name).read_bytes()
            self.assertEqual(hashlib.blake2b(content, digest_size=32).hexdigest(), checksum, name)

    def test_solutions_get_the_same_scores(self):
        self.assert_topic("solutions")

    def test_the_validator_takes_the_same_inputs(self):
        self.assert_topic("validator")

    def test_the_checker_gives_the_same_verdicts(self):
        self.assert_topic("checker")

    def test_the_visualizer_draws_the_same_things(self):
        self.assert_topic("visualizer")


load_tests = over_releases(Problems)
