"""These tests check the direction of imports, and that the documents' links lead somewhere."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def stated_uses():
    """Reads the table in docs/architecture.md, where a module may use only those above it."""
    text = (ROOT / "docs/architecture.md").read_text()
    table = text[text.index("| module |"):].split("\n\n")[0]
    reach = {}
    for module, uses in re.findall(r"^\| `(\w+)` \|.*\|(.*)\|$", table, re.M):
        direct = list(reach) if uses.strip() == "all" else re.findall(r"`(\w+)`", uses)
        reach[module] = {module}.union(*(reach[one] for one in direct))
    return reach


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class LayoutTest(unittest.TestCase):
    maxDiff = None

    def test_the_table_of_modules_has_every_folder(self):
        folders = [path.name for path in (ROOT / "judge").iterdir() if path.is_dir()]
        self.assertCountEqual(stated_uses(), folders)

    def test_imports_go_one_way(self):
        against = []
        for module, allowed in stated_uses().items():
            for source in (ROOT / "judge" / module).rglob("*.?pp"):
                if source.stem.endswith(("_test", "_fixture")):
                    continue
                included = re.findall(r'^#include "([^"]*)"', source.read_text(), re.M)
                against += [f"{module}/{source.name}: {header}" for header in included
                            if header.split("/")[0] not in allowed]
        self.assertEqual(against, [])

    def test_no_two_types_share_a_name(self):
        """The linker would silently use one class's functions for both classes of that name."""
        places = {}
        for source in ROOT.glob("judge/*/*.?pp"):
            text = re.sub(r"^namespace {$.*?^}  // namespace$", "", source.read_text(),
                          flags=re.M | re.S)
            space = "".join(re.findall(r"^namespace arbitro(::\w+)", text, re.M)[:1])
            for name in re.findall(r"^(?:struct|(?:enum )?class) (\w+) [{:f]", text, re.M):
                places.setdefault(f"{space}::{name}", []).append(source.name)
        self.assertEqual({name: files for name, files in places.items() if len(files) > 1}, {})

    def test_links_in_the_documents_lead_somewhere(self):
        broken = []
        for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
            prose = re.sub("```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / path if path else page
                if not target.exists() or (anchor and anchor not in anchors_of(target)):
                    broken.append(f"{page.name}: {path}#{anchor}")
        self.assertEqual(broken, [])
