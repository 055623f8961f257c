"""Fails unless the named sandbox tiers and languages work here, and their tests really ran.

The tests skip what a host lacks, and a sandbox tier that a change has broken looks just like one
that is lacking. So this asks `arbitro doctor` about each tier and language that is required, and
accepts a skipped test only if allowed-skips.txt has a pattern for it.
"""

import argparse
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree


def host_errors(build: Path, tiers: list[tuple[str, str]], languages: list[str]) -> Iterator[str]:
    found = set()
    with tempfile.TemporaryDirectory() as cache:
        for isolation, accounting in tiers:
            done = subprocess.run([build / "bin/arbitro", "doctor", "--json", "--isolation",
                                   isolation, "--accounting", accounting], text=True,
                                  env=os.environ | {"ARBITRO_CACHE": cache}, stdout=subprocess.PIPE)
            host = json.loads(done.stdout)
            found |= {language["id"] for language in host["languages"] if language["found"]}
            if not host["ok"]:
                failed = [check["name"] for check in host["self_test"] if not check["ok"]]
                reason = host["fault"] or "these checks failed: " + ", ".join(failed)
                yield f"the tier {isolation} with {accounting} does not work: {reason}"
    for language in languages:
        if language not in found:
            yield f"the language {language} is not installed"


def skip_errors(build: Path) -> Iterator[str]:
    lines = Path(__file__).with_name("allowed-skips.txt").read_text().splitlines()
    allowed = [line for line in lines if line and not line.startswith("#")]
    for test in ElementTree.parse(build / "results.xml").iter("testcase"):
        name = test.attrib["name"]
        if test.find("skipped") is not None and not any(re.search(one, name) for one in allowed):
            yield f"the test {name} was skipped"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder in which the tests have run")
    for option in ("--isolation", "--accounting", "--languages"):
        parser.add_argument(option, nargs="+", required=True)
    required = parser.parse_args()
    tiers = list(itertools.product(required.isolation, required.accounting))
    errors = [*host_errors(required.build, tiers, required.languages), *skip_errors(required.build)]
    for error in errors:
        print("error:", error)
    if not errors:
        print(f"{len(tiers)} tiers and {len(required.languages)} languages work")
    return 1 if errors else 0


if __name__ == "__main__":
    sys.exit(main())
