#!/usr/bin/env python3
"""Runs a checker, interactor, manager or validator under another judge's protocol.

`arbitro export` appends a call of main() that holds the program's own files. They are written to a
temporary folder, and run with the arguments that they were written for. The result is then reported
in the way that the judge expects. protocol_adapter.h does the same for C and C++.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import List, NamedTuple, NoReturn, Optional, Tuple


class Settings(NamedTuple):
    # "checker", "interactor", "manager", "validator", or "logger": an interactor whose output file
    # a checker judges afterwards.
    role: str
    source: str  # The program's protocol: "testlib", "cms" or "kattis".
    target: str  # The judge's protocol.
    # A partial score is passed on ("keep"), is a wrong answer ("reject"), or is a judge error
    # ("forbid"). An argument "arbitro:PARTIAL:FULL:WORTH" overrides this field and the next two.
    partial: str
    full: float  # The number that the program reports for full marks, or 0 to ignore numbers.
    worth: float  # What to write in score.txt for full marks. If negative, a fraction is reported.
    arguments: List[str]  # These follow the names of the files.


def fail(complaint: str) -> NoReturn:
    """Status 3 is a judge error under all three protocols."""
    print("protocol adapter:", complaint, file=sys.stderr)
    sys.exit(3)


def text_of(file: Path) -> str:
    return file.read_text("utf-8", "replace") if file.exists() else ""


def number_in(text: str) -> float:
    try:
        return float(text.split()[0])
    except (IndexError, ValueError):
        fail("the program's score is not a number")


def save_stdin(file: Path) -> None:
    with open(file, "wb") as copy:
        shutil.copyfileobj(sys.stdin.buffer, copy)


def gather_files(settings: Settings, given: List[str], work: Path) -> None:
    """Gives the judge's files the names input, answer, output and feedback in `work`."""
    order = {"testlib": "input output answer", "cms": "input answer output",
             "kattis": "input answer feedback"}[settings.target]
    files = {"feedback": Path("feedback")} if Path("feedback").is_dir() else {}
    files.update(zip(order.split(), map(Path, given)))
    if settings.role == "logger":
        files.setdefault("output", files.get("feedback", work) / "interactor_output").touch()
    for name, file in files.items():
        (work / name).symlink_to(file.absolute())
    if settings.role == "checker" and "output" not in files:
        save_stdin(work / "output")


def interpret(settings: Settings, status: int, work: Path) -> Tuple[Optional[float], str]:
    """Returns the fraction of the marks, or None for a wrong answer, and the message."""
    message = text_of(work / "stderr")
    full = settings.full or 1
    if "Traceback (most recent call last):" in message:
        fail(message)
    if settings.source == "kattis" and status in (42, 43):
        fraction = 1.0
        for name, scale in ("score.txt", full), ("score_multiplier.txt", 1):
            file = work / "feedback" / name
            if file.exists():
                fraction = number_in(text_of(file)) / scale
                file.unlink()
        message = text_of(work / "feedback/judgemessage.txt") or message
        return (fraction if status == 42 else None), message
    if settings.source == "cms" and status == 0:
        fraction = number_in(text_of(work / "stdout"))
        return (fraction if fraction > 0 else None), message
    if settings.source == "testlib" and status == 7:
        fraction = number_in(("\n" + message).partition("\npoints ")[2]) / full
        return (fraction if fraction > 0 else None), message
    if settings.source == "testlib" and status in (0, 1, 2):
        return (1.0 if status == 0 else None), message
    fail(message)


def apply_rules(settings: Settings, fraction: Optional[float]) -> Optional[float]:
    if fraction is None:
        return None
    if settings.full <= 0:
        return 1.0
    if not (fraction >= 0 and (settings.partial == "reject" or fraction <= 1 + 1e-6)):
        fail("the program's score is out of range")
    if fraction >= 1 - 1e-9:
        return 1.0
    if settings.partial == "forbid":
        fail("the program gave a partial score, which this package cannot hold")
    return None if settings.partial == "reject" else fraction


def report(settings: Settings, fraction: Optional[float], message: str, feedback: Path) -> int:
    if settings.target == "cms":
        # CMS shows the first line to the contestant, and refuses control characters.
        stock = "success" if fraction == 1 else "wrong" if fraction is None else "partial"
        print(f"{fraction or 0:.12f}")
        print(f"translate:{stock}\nADMIN_MESSAGE:", re.sub("[^ -~]", " ", message), file=sys.stderr)
        return 0
    if settings.target == "testlib":
        points = "" if fraction in (None, 1) else f"points {fraction:.12f} "
        sys.stderr.buffer.write((points + message).encode())
        return 0 if fraction == 1 else 1 if fraction is None else 7
    if message:
        (feedback / "judgemessage.txt").write_text(message, "utf-8")
    if settings.role == "logger":
        if fraction == 1:
            return 42
        (feedback / "interactor_output").unlink()
    if fraction is None:
        return 43
    if not (feedback / "nextpass.in").exists():
        if settings.worth >= 0:
            (feedback / "score.txt").write_text(f"{fraction * settings.worth:.15g}\n")
        elif fraction < 1:
            (feedback / "score_multiplier.txt").write_text(f"{fraction:.15g}\n")
    return 42


def validate(settings: Settings, command: List[str], work: Path) -> int:
    save_stdin(work / "input.txt")
    with open(work / "input.txt", "rb") as given:
        status = subprocess.call(command, stdin=given,
                                 cwd=work if settings.source == "cms" else None)
    is_valid = status == (42 if settings.source == "kattis" else 0)
    return (42 if is_valid else 43) if settings.target == "kattis" else int(not is_valid)


def judge(settings: Settings, program: List[str], given: List[str], work: Path) -> int:
    is_manager = settings.role == "manager"
    as_manager = is_manager or (settings.role != "checker" and settings.target == "cms")
    if len(given) < (2 if as_manager else 3):
        fail("wrong number of arguments")
    if as_manager:
        save_stdin(work / "input")
        (work / "answer").touch()
    else:
        gather_files(settings, given, work)
    (work / "feedback").mkdir(exist_ok=True)
    names = {"testlib": "input output answer", "kattis": "input answer feedback/",
             "cms": "input.txt correct_output.txt user_output.txt"}[settings.source].split()
    if settings.source == "cms":
        for name, file in zip(names, ("input", "answer", "output")):
            (work / name).symlink_to(file)
    command = program + ([os.path.abspath(fifo) for fifo in given] if is_manager else names)
    command += settings.arguments
    for word in [] if as_manager else given[3:]:
        if word.startswith("arbitro:"):
            partial, full, worth = word.split(":")[1:]
            settings = settings._replace(partial=partial, full=float(full), worth=float(worth))
        else:
            command.append(word)

    # These stay open, so that the solution does not see the end of its input before the judge has
    # the verdict.
    stdin, stdout = 0, 1
    if is_manager or settings.role == "checker":
        stdin = os.open(work / ("input" if is_manager else "output"), os.O_RDONLY)
        stdout = os.open(work / "stdout", os.O_WRONLY | os.O_CREAT)
    elif as_manager:
        # CMS opens the solution's stdin before its stdout, so this order cannot deadlock.
        stdout = os.open(given[1], os.O_WRONLY)
        stdin = os.open(given[0], os.O_RDONLY)
    with open(work / "stderr", "wb") as stderr:
        status = subprocess.call(command, stdin=stdin, stdout=stdout, stderr=stderr, cwd=work,
                                 restore_signals=False, close_fds=False)
    fraction, message = interpret(settings, status, work)
    return report(settings, apply_rules(settings, fraction), message, work / "feedback")


def main(settings: Settings, interpreter: str, files: List[Tuple[str, bytes]]) -> None:
    """The first of `files` is the program's entry point."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder).resolve()
        for name, contents in files:
            (home / "program" / name).parent.mkdir(parents=True, exist_ok=True)
            (home / "program" / name).write_bytes(contents)
        program = [interpreter, str(home / "program" / files[0][0])]
        if settings.role == "validator":
            status = validate(settings, program + sys.argv[1:], home)
        else:
            status = judge(settings, program, sys.argv[1:], home)
    sys.exit(status)
