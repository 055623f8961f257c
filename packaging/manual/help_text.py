"""Parses the program's --help output into its commands and their parameters."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ENTRY = re.compile(r"(?P<names>-[\w-]+(?:, *-[\w-]+)*|[\w-]+)"
                   r"(?: (?!REQUIRED)(?P<value>[A-Z_]+)\b)?"
                   r"(?P<repeats> \.\.\.)?(?P<required> REQUIRED)?(?: Excludes:(?: -[\w-]+)+)?"
                   r" +(?P<description>.+)")
# Matches a description that just lists allowed values: "One of a, b, c; ..." or "Which: a, b or c".
CHOICES = re.compile(r"(?:One of |[^:]+: )?((?:[a-z0-9-]+(?:, | or ))+[a-z0-9-]+)(?:;.*)?")
PATHS = {"CONTEST", "CSV", "DIR", "DIR_OR_ZIP", "FILE", "INPUT", "PATH"}


@dataclass(frozen=True)
class Parameter:
    names: list[str]
    # The placeholder for an option's value, such as FILE; empty for a flag or positional argument.
    value: str
    description: str
    repeats: bool
    required: bool
    choices: list[str]

    @property
    def is_option(self) -> bool:
        return self.names[0].startswith("-")

    @property
    def takes_path(self) -> bool:
        return self.value in PATHS if self.is_option else self.names != ["ACTION"]


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    positionals: list[Parameter]
    options: list[Parameter]
    examples: list[str]


@dataclass(frozen=True)
class Program:
    version: str
    top: Command
    commands: list[Command]
    exit_statuses: str


def entries(text: str, heading: str) -> list[str]:
    """Returns the entries under headings that match the regex `heading`, each as one line."""
    unwrapped = re.sub(r" *\n {20,}", "  ", text)
    sections = re.findall(rf"^(?:{heading}):\n((?: .*\n)+)", unwrapped, re.MULTILINE | re.I)
    return [line.strip() for section in sections for line in section.splitlines()]


def read_parameter(entry: str, problems: list[str]) -> Parameter:
    parts = ENTRY.fullmatch(entry)
    if not parts:
        raise SystemExit(f"cannot make sense of this line of --help: {entry}")
    names = re.split(", *", parts["names"])
    description = " ".join(parts["description"].split())
    listed = CHOICES.fullmatch(description.replace(" (the default)", ""))
    choices = re.split(", | or ", listed[1]) if listed else []
    return Parameter(names, parts["value"] or "", description, bool(parts["repeats"]),
                     bool(parts["required"]), problems if names == ["PROBLEM"] else choices)


def read_command(name: str, text: str, problems: list[str]) -> Command:
    parameters = [read_parameter(entry, problems)
                  for entry in entries(text, "Positionals|Options.*")]
    footer = text.partition("\nExample:")[2]
    return Command(name, text.splitlines()[0].strip(),
                   [parameter for parameter in parameters if not parameter.is_option],
                   [parameter for parameter in parameters if parameter.is_option],
                   re.findall(r"^ *(arbitro .*?) *$", footer, re.MULTILINE))


def read_program(executable: Path, problems: list[str]) -> Program:
    def ask(*arguments: str) -> str:
        return subprocess.check_output([executable, *arguments], encoding="utf-8")

    text = ask("--help")
    names = [entry.split()[0] for entry in entries(text, "Commands")]
    if not names:
        raise SystemExit("--help lists no commands")
    return Program(ask("--version").strip(), read_command("", text, problems),
                   [read_command(name, ask(name, "--help"), problems) for name in names],
                   " ".join(text.partition("Exit status:")[2].split()))
