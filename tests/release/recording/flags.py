"""Records command lines that between them have every flag and choice of every --help."""

import re

from workspace import Workspace

VALUES = {"TIME": "2s", "SIZE": "64MiB", "N": "1"}
ALONE = ("-h", "--help", "--version")


def section(text, heading):
    return "".join(re.findall(rf"^{heading}.*:\n((?:  .*\n)+)", text, re.MULTILINE))


def options_of(text):
    """Gives the ways to write each option."""
    for line in section(text, "Options").splitlines():
        if found := re.match(r"  (-\S+)(?: (\S+))?", line):
            choices = re.search(r"One of ([^;]+)", line)
            values = choices[1].split(", ") if choices else [VALUES.get(found[2], "x")]
            yield [f"{name} {value}" if found[2] else name
                   for name in found[1].split(",") for value in values]


def lines_of(command, text):
    start = [command] + ["x"] * section(text, "Positionals").count("REQUIRED")
    options = list(options_of(text))
    alone = [f"{command} {way}" for ways in options for way in ways if way in ALONE]
    options = [ways for ways in options if ways[0] not in ALONE]
    if ["--db x"] in options:  # It cannot go with --data.
        options.remove(["--db x"])
        options[options.index(["--data x"])].append("--db x")
    together = [" ".join(start + [ways[turn % len(ways)] for ways in options])
                for turn in range(max(map(len, options)))]
    return {"alone": [line.strip() for line in alone],
            "together": [line.strip() for line in together]}


def record(build, release):
    with Workspace(build, release) as workspace:
        names = re.findall(r"^  (\S+)", section(workspace.run("--help").stdout, "Commands"),
                           re.MULTILINE)
        return {"flags.json": {
            name or "arbitro": lines_of(name, workspace.run(*name.split(), "--help").stdout)
            for name in ("", *names)}}
