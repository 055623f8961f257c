"""Records the exit status of each command, and the shape of its JSON."""

from postgres import Postgres
from recording.pins import require_substance
from replay import Terminal
from stored_sites import empty_postgres
from workspace import Workspace

FILES = {
    "echo.py": "print(input())\n",
    "crash.py": "import sys\nsys.exit('no')\n",
    "broken.py": "1 +\n",
    "fatal.py": "print('break the checker')\n",
    "five.in": "5\n", "ten.out": "10\n", "bad.in": "five\n",
    "outputs/1.out": "1 1\n", "fatal.out": "break the checker\n",
    "class/Ada King.py": "print(2 * int(input()))\n", "class/Stranger.py": "print(0)\n",
    "class/essay.pdf": "%PDF", "later/Ada King.py": "print(42)\n",
    "later/Bob Ray.py": "print('break the checker')\n",
    "roster.csv": "name,id\nAda King,1\nBob Ray,2\n",
    "users.csv": "username,name\nbob,Bob Ray\n",
    "small.yaml": "format: 1\nproblems: [double]\n"}
RIGHT, SMALL_ONLY = "double/reference/right.py", "double/reference/small_only.py"
SUBMIT = "--url {url} --token {token}"

# Each has its exit status, or None if it lasts until it is stopped, and perhaps a cache of its own.
COMMANDS = [
    ("list", 0),
    *((f"show {name}", 0) for name in ("lamps", "relay", "bids", "derived", "faulty", "vague")),
    (f"grade double {RIGHT}", 0), ("grade double crash.py", 1), ("grade double broken.py", 1),
    ("grade double fatal.py", 3), ("grade bids echo.py", 0), ("grade ranged echo.py", 3),
    (f"run double {RIGHT} --input five.in --transcript -", 0),
    ("run double crash.py --input five.in", 1),
    ("check double five.in ten.out", 0), ("check double five.in five.in ten.out", 1),
    ("check lists --outputs outputs", 1),
    ("draw double five.in", 0), ("draw double five.in ten.out -o five.svg", 0),
    ("validate double five.in", 0), ("validate double bad.in", 1),
    ("generate double", 0), ("generate double --out tests", 0),
    ("verify derived", 0), ("verify faulty", 1), ("verify vague", 0), ("verify invalid", 1),
    ("gradebook double --from class --roster roster.csv --out grades", 0),
    ("gradebook double --from later --roster roster.csv --out grades", 3),
    (f"stress double {RIGHT} --count 2", 0),
    (f"stress double {SMALL_ONLY} --recipe 'number.sh {{{{100..101}}}}' --save", 1),
    ("calibrate timed", 0),
    ("new fresh --type interactive", 0),
    ("serve small.yaml --data data --port 0 --workers 0", None),
    ("worker --data data --workers 1", None),
    ("user add ada --data data", 0), ("user password ada --data data", 0),
    ("user import users.csv --data data", 0), ("user token ada --data data", 0),
    (f"submit double {RIGHT} {SUBMIT}", 0), (f"submit A crash.py {SUBMIT}", 1),
    (f"submit double {RIGHT} --no-wait {SUBMIT}", 0), (f"submit none {RIGHT} {SUBMIT}", 2),
    ("backup copy.db --data data", 0), ("migrate --data data --to {postgres}", 0),
    ("doctor", 0), ("cache", 0),
    ("cache prune --size 1MiB", 0, "spare"), ("cache clear", 0, "spare"),
    ("no-such-command", 2), ("grade double none.py", 2), ("show misspelt", 2),
    ("check double five.in fatal.out", 3), ("draw faulty five.in", 3),
    ("generate double", 3, "five.in/cache")]

# Whether these have items depends on the host.
HOST_LISTS = ("$.unavailable", "$.inherited_limits", "$.timing_noise")
# Only a too-slow run has a subtask.
ALWAYS_NULL = ("$.right[].subtask",)
STEADY = ("format", "verdict", "ok", "valid")


def pin(terminal, command, status, cache=None):
    step = {"command": command}
    step |= {"lasting": True} if status is None else {}
    step |= {"environment": {"ARBITRO_CACHE": cache}} if cache else {}
    seen = terminal.perform(step)
    assert seen["status"] == (status or 0), (command, seen["status"], seen["value"])
    value = {key: seen["value"][key] for key in STEADY if key in seen["value"]}
    if "error" in seen["value"]:
        value["error"] = {"code": seen["value"]["error"]["code"]}
    step |= {"status": seen["status"], "value": value, "shape": seen["shape"]}
    if command == "doctor":
        items = tuple(f"{path}[]" for path in HOST_LISTS)
        step["shape_if_any"] = {path: step["shape"].pop(path) for path in list(step["shape"])
                                if path.startswith(items)}
    return step


def record(build, release):
    with Postgres() as postgres, Workspace(build, release) as workspace:
        for name, text in FILES.items():
            workspace.write(name, text)
        terminal = Terminal(workspace, postgres=empty_postgres(postgres)[1])
        steps = [pin(terminal, *command) for command in COMMANDS]
    shapes = {}
    for step in steps:
        name = "an error" if "error" in step["value"] else step["command"].split()[0]
        shapes.setdefault(name, []).append(step["shape"])
    for name, found in shapes.items():
        require_substance(name, found, HOST_LISTS + ALWAYS_NULL)
    return {"commands.json": {"files": FILES, "steps": steps}}
