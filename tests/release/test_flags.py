"""Every flag of a release is still accepted."""

import re

from harness import BUILD
from releases import ReleaseTest, over_releases
from workspace import Workspace

UNKNOWN = "--unheard-of"


class Flags(ReleaseTest):
    def setUp(self):
        self.workspace = self.enterContext(Workspace(BUILD, self.release))

    def lines(self, kind):
        return [line for pins in self.pinned("flags.json").values() for line in pins[kind]]

    def test_help_and_version(self):
        for line in self.lines("alone"):
            with self.subTest(line):
                self.assertEqual(self.workspace.run(*line.split()).returncode, 0)

    def test_all_other_flags(self):
        # An unknown flag stops the command before it does anything, and must be its only fault.
        for line in self.lines("together"):
            with self.subTest(line):
                done = self.workspace.run(*line.split(), UNKNOWN)
                named = set(re.findall(r"(?<![\w-])--?\w[\w-]*", done.stdout + done.stderr))
                self.assertEqual((done.returncode, named - {"--help"}), (2, {UNKNOWN}), done.stdout)


load_tests = over_releases(Flags)
