#!/usr/bin/python3
"""Collects the pages' messages from the templates and the C++ sources, for gettext.

  scripts/messages.py           brings every catalogue in judge/views/po up to date
  scripts/messages.py CODE      also starts a catalogue for that language, such as de or pt-BR
  scripts/messages.py --print   prints the messages as a .pot file, and changes nothing
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VIEWS = ROOT / "judge/views"

# These functions take a message, in the given positions among their arguments.
KEYWORDS = ("phrase", "plural_phrase:1,2", "translatable", "Denial:3", "bad_request", "not_found")
# The messages of these files are sent only as JSON, which is always in English.
NEVER_ON_PAGES = ("api_json.cpp", "jobe.cpp", "monitoring.cpp", "request_json.cpp")


def on_one_line(source: str) -> str:
    """Joins a template's lines as views/template_source.cpp does."""
    text = ""
    for line in filter(None, map(str.strip, source.split("\n"))):
        is_between_tags = text.endswith((">", "}}")) and line.startswith(("<", "{{"))
        text += line if is_between_tags or not text else " " + line
    return text


def calls_for(template: Path) -> str:
    """Returns the template's messages as calls in C++, which xgettext can read."""
    calls = ""
    for kind, text in re.findall(r"\{\{#(t|plural)}}(.*?)\{\{/\1}}",
                                 on_one_line(template.read_text(encoding="utf-8"))):
        forms = text.split("|", 1) if kind == "plural" else [text]
        literals = ", ".join(json.dumps(form, ensure_ascii=False) for form in forms)
        calls += f"{'plural_' if kind == 'plural' else ''}phrase({literals});\n"
    return calls


def collect(scratch: Path) -> Path:
    """Writes all the messages to a .pot file in `scratch`, and returns that file."""
    names = []
    for template in sorted(VIEWS.glob("templates/**/*.html")):
        copy = scratch / template.relative_to(ROOT / "judge")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(calls_for(template), encoding="utf-8")
        names.append(copy.relative_to(scratch))
    names += [source.relative_to(ROOT / "judge") for source in sorted(ROOT.glob("judge/**/*.?pp"))
              if not source.stem.endswith("_test") and source.name not in NEVER_ON_PAGES]
    messages = scratch / "arbitro.pot"
    subprocess.run(["xgettext", "--language=C++", "--from-code=UTF-8", "--add-location=file",
                    "--add-comments=Translators:", "--package-name=Arbitro", "--keyword",
                    *(f"--keyword={keyword}" for keyword in KEYWORDS),
                    "--directory", scratch, "--directory", ROOT / "judge",
                    "--output", messages, *names], check=True)
    return messages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("code", nargs="?", metavar="CODE")
    parser.add_argument("--print", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        messages = collect(Path(scratch))
        if options.print:
            sys.stdout.buffer.write(messages.read_bytes())
            return
        if options.code and not (new := VIEWS / f"po/{options.code}.po").exists():
            subprocess.run(["msginit", "--no-translator", "--input", messages, "--output-file", new,
                            f"--locale={options.code.replace('-', '_')}.UTF-8"], check=True)
        # Without a date, a catalogue changes only when its messages do.
        text = messages.read_text(encoding="utf-8")
        messages.write_text(re.sub('"POT-Creation-Date: .*\n', "", text), encoding="utf-8")
        for catalogue in sorted(VIEWS.glob("po/*.po")):
            subprocess.run(["msgmerge", "--quiet", "--update", "--backup=none", "--previous",
                            "--add-location=file", "--width=100", catalogue, messages], check=True)
            subprocess.run(["msgattrib", "--no-obsolete", "--add-location=file", "--width=100",
                            "--output-file", catalogue, catalogue], check=True)
            subprocess.run(["msgfmt", "--statistics", "--verbose", "--output-file=/dev/null",
                            catalogue.relative_to(ROOT)], cwd=ROOT, check=True)


if __name__ == "__main__":
    main()
