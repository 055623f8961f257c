"""Writes the man page and the shell completions, based on the program's --help output.

Usage: generate.py PROGRAM PROBLEMS_FOLDER OUTPUT_FOLDER
"""

import sys
from pathlib import Path

import completions
from help_text import read_program
from man_page import man_page


def main() -> None:
    executable, problems, output = map(Path, sys.argv[1:])
    slugs = sorted(manifest.parent.name for manifest in problems.glob("*/problem.yaml"))
    program = read_program(executable, slugs)
    output.mkdir(parents=True, exist_ok=True)
    for name, write in [("arbitro.bash", completions.bash), ("_arbitro", completions.zsh),
                        ("arbitro.fish", completions.fish), ("arbitro.1", man_page)]:
        (output / name).write_text(write(program), encoding="utf-8")


if __name__ == "__main__":
    main()
