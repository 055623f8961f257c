"""Records how the manifests are read, what their generators write, and how outputs are judged."""

import shutil

from comparison import without
from recording.pins import UNSTEADY
from replay import Terminal, changes
from workspace import Workspace

# These are paths or wording.
LOCAL = {"manifest", "statements", "attachments", "path", "warnings", "folder", "svg"}
SAMPLE = "lamps/testcases/sample.in"
OUTPUTS = {"forgiven": "\ufeff\r\nlamp 1 1  \r\n\r\n+.9e1", "dimmer": "lamp 2 2\n7\n",
           "dark": "lamp 1 2\n0\n", "outside": "lamp 3 1\n9\n", "padded": "lamp 01 1\n9\n",
           "word": "torch 1 1\n9\n", "split": "lamp 1\n1 9\n", "longer": "lamp 1 1\n9\n9\n",
           "nan": "lamp 1 1\nnan\n", "empty": ""}
INPUTS = {"row": "t\na 1 2 0.25\n0 1\n", "square": "t\na 2 1 1\n1\n1\n",
          "blank": "t\na 1 1 0\n1 \n", "crlf": "t\r\na 1 1 0\r\n1\r\n", "code": "t\nz 1 1 0\n1\n",
          "exponent": "t\na 1 1 1e-1\n1\n", "short": "t\na 2 1 0\n1\n", "dark": "t\na 1 1 0\n0\n",
          "longer": "t\na 1 1 0\n1\n\n"}
FILES = ({f"{name}.out": text for name, text in OUTPUTS.items()}
         | {f"{name}.in": text for name, text in INPUTS.items()})
OTHERS = ("double", "lists", "timed", "guess", "relay", "again", "bids", "eco")

TOPICS = {
    "manifests": [f"show {name}" for name in ("lamps", *OTHERS)],
    "generator": ["generate lamps"],
    "solutions": [f"verify {name}" for name in ("lamps", "guess", "relay", "again")],
    "validator": [f"validate lamps {name}.in" for name in INPUTS],
    "checker": [f"check lamps {SAMPLE} {name}.out" for name in OUTPUTS]
    + [f"check lamps {SAMPLE} forgiven.out dimmer.out"],
    "visualizer": [f"draw lamps {SAMPLE} dimmer.out"]}
DRAWN = ["<svg", "the sample", "*9", "*7", "#123456", "Lamps & <shadows>",
         "another is brighter, for half", "The output is not empty"]


def pin(terminal, command):
    step = {"command": command} | ({"shows": DRAWN} if command.startswith("draw") else {})
    seen = terminal.perform(step)
    assert not changes(step, seen), seen
    # A checker's digest covers the library's headers, whose text may change in any release.
    ignored = LOCAL | UNSTEADY | ({"revision"} if "lamps" in command else set())
    if command.startswith("show"):
        ignored -= {"memory_kib"}
    return step | {"status": seen["status"], "value": without(seen["value"], ignored)}


def record(build, release):
    with Workspace(build, release) as workspace:
        for name in ("lamps", "double"):
            workspace.json("generate", name, "--update-checksums")
            checksums = f"{name}/testcases/checksums.txt"
            shutil.copyfile(workspace.folder / checksums, release / "inputs" / checksums)
        for name, text in FILES.items():
            workspace.write(name, text)
        terminal = Terminal(workspace)
        steps = {topic: [pin(terminal, command) for command in commands]
                 for topic, commands in TOPICS.items()}
    assert all(step["status"] == 0 for step in steps["solutions"]), steps["solutions"]
    return {"problems.json": {"files": FILES, "steps": steps}}
