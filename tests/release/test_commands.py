"""Every command keeps a release's exit statuses, and the keys and types of its JSON."""

from harness import BUILD
from postgres import Postgres
from releases import ReleaseTest, over_releases
from replay import Terminal
from stored_sites import empty_postgres
from workspace import Workspace


class Commands(ReleaseTest):
    def test_statuses_and_json(self):
        pins = self.pinned("commands.json")
        postgres = self.enterContext(Postgres())
        workspace = self.enterContext(Workspace(BUILD, self.release))
        for name, text in pins["files"].items():
            workspace.write(name, text)
        terminal = Terminal(workspace, postgres=empty_postgres(postgres)[1])
        self.assert_commands(terminal, pins["steps"])


load_tests = over_releases(Commands)
