"""Compares today's JSON with a release's. Keys may be added, but never lost or changed."""

import re

# These may have a fraction, even if they had none when they were recorded.
FRACTIONAL = re.compile(r"(score|total|points|_ms|margin|multiplier|before|after)$"
                        r"|grades\[\]\.subtasks\[\]$")
TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer",
         float: "number", type(None): "null"}


def typed_paths(value, path="$"):
    kind = TYPES[type(value)]
    yield path, "number" if kind == "integer" and FRACTIONAL.search(path) else kind
    if kind == "object":
        for key, part in value.items():
            yield from typed_paths(part, f"{path}.{key}")
    elif kind == "array":
        for part in value:
            yield from typed_paths(part, f"{path}[]")


def shape_of(value):
    """Gives the types at each path, as in {"$.tests[].stderr": "string"}."""
    kinds = {}
    for path, kind in typed_paths(value):
        kinds.setdefault(path, set()).add(kind)
    return {path: " or ".join(sorted(found)) for path, found in kinds.items()}


def shape_changes(old, new):
    return [f"{path}: was {kind}, is {new.get(path, 'missing')}" for path, kind in old.items()
            if new.get(path) != kind and (kind, new.get(path)) != ("number", "integer")]


def value_changes(old, new, path="$"):
    if isinstance(old, dict) and isinstance(new, dict):
        return [change for key, part in old.items()
                for change in (value_changes(part, new[key], f"{path}.{key}") if key in new
                               else [f"{path}.{key} is missing"])]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [change for index, parts in enumerate(zip(old, new))
                for change in value_changes(*parts, f"{path}[{index}]")]
    same = old == new and isinstance(old, bool) == isinstance(new, bool)
    return [] if same else [f"{path}: was {old!r}, is {new!r}"]


def without(value, keys):
    if isinstance(value, dict):
        return {key: without(part, keys) for key, part in value.items() if key not in keys}
    return [without(part, keys) for part in value] if isinstance(value, list) else value
