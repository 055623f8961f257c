"""Chooses what a step pins of what was seen."""

from comparison import without
from replay import changes, request

# These differ from one run or host to the next, or are wording.
UNSTEADY = {"cpu_ms", "wall_ms", "memory_kib", "runs", "sandbox", "message", "stderr", "log"}


def ask(who, line, **more):
    return {"as": who, "request": line if " " in line else f"GET {line}"} | more


def pin_request(port, secrets, step):
    seen = request(port, secrets, step)
    assert seen["status"] == step.get("status", 200), (step, seen)
    pins = dict(step, status=seen["status"])
    if "value" in seen:
        ignored = {"now", *pins.pop("ignoring", ())}
        ignored |= {"message"} if "error" in seen["value"] else set()
        pins |= {"type": seen["type"], "shape": seen["shape"],
                 "value": without(seen["value"], ignored)}
    if "/files/" in step["request"] or step["request"].endswith(".csv"):
        pins["sha256"] = seen["sha256"]
    if seen["headers"] and "/api/" in step["request"]:
        pins["answer_headers"] = seen["headers"]
    assert not changes(pins, seen), (changes(pins, seen), seen)
    return pins


def require_substance(name, shapes, excused=()):
    """A key that is always null, or a list that is always empty, would pin next to nothing."""
    kinds = {}
    for shape in shapes:
        for path, kind in shape.items():
            kinds.setdefault(path, set()).update(kind.split(" or "))
    hollow = [path for path, found in kinds.items() if path not in excused
              and (found == {"null"} or "array" in found and f"{path}[]" not in kinds)]
    assert not hollow, f"{name} never fills {hollow}"
