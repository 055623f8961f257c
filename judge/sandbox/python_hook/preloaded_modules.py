"""Keeps modules that a fork server has imported out of sight until a program imports them."""

import builtins
import os
import sys

# The annotations are quoted, because importing `typing` or `__future__` here would leave a trace.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from importlib.machinery import ModuleSpec
    from types import ModuleType
    from typing import Any


class PreloadedModules:
    """An importer that hands out modules which are already loaded.

    A program therefore finds in `sys.modules` just what it would if it ran alone. As soon as an
    import might find another module, such as the program's own `random.py`, the importer stands
    aside for good.
    """

    def __init__(self) -> None:
        self.at_start = set(sys.modules)
        self.path = list(sys.path)
        self.imports: "dict[str, list[str]]" = {}  # What each module imports while it loads.
        self.hidden: "dict[str, ModuleType]" = {}
        self.spec_type: "type[ModuleSpec]" = type(sys.__spec__)  # type: ignore[assignment]

    def load(self, names: "list[str]") -> None:
        plain_import = builtins.__import__
        loading = [""]

        def recording_import(name: str, scope: "Any" = None, local_scope: "Any" = None,
                             fromlist: "Sequence[str] | None" = (), level: int = 0) -> "ModuleType":
            # A module that is written in C has no frame.
            frame = sys._getframe(1)
            is_in_python = frame.f_code.co_name == "<module>"
            importer = frame.f_globals["__name__"] if is_in_python else loading[-1]
            loading.append(name)
            try:
                module = plain_import(name, scope, local_scope, fromlist or (), level)
            finally:
                loading.pop()
            full_name = module.__name__ if level > 0 else name
            self.imports.setdefault(importer, []).extend(
                [full_name] + [f"{full_name}.{item}" for item in fromlist or ()])
            return module

        builtins.__import__ = recording_import  # type: ignore[assignment]
        for name in names:
            recording_import(name)
        builtins.__import__ = plain_import

    def hide(self) -> None:
        """Hides every module imported since this object was made, and becomes an importer."""
        self.hidden = {name: sys.modules.pop(name) for name in set(sys.modules) - self.at_start}
        self.imports = {name: [one for one in imported if one in self.hidden]
                        for name, imported in self.imports.items()}
        imported = {one for names in self.imports.values() for one in names}
        for name in self.hidden:
            package, _, attribute = name.rpartition(".")
            if not package:
                continue
            if name in imported and self.hidden[name].__name__ == name:
                vars(self.hidden.get(package) or sys.modules[package]).pop(attribute, None)
            else:  # The package put this entry there itself.
                self.imports.setdefault(package, []).append(name)
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None,
                  target: object = None) -> "ModuleSpec | None":
        # Any caller but an import, such as runpy, wants the module's real loader.
        if name not in self.hidden or sys._getframe(2).f_code.co_name != "_find_and_load_unlocked":
            return None
        if not self.hidden.keys().isdisjoint(sys.modules) or self.might_find_other_files():
            self.hidden = {}
            return None
        return self.spec_type(name, self)  # type: ignore[arg-type]

    def might_find_other_files(self) -> bool:
        if [entry for entry in sys.path if entry in self.path] != self.path:
            return True
        for entry in sys.path:
            try:
                if entry not in self.path and any(name.partition(".")[0] in self.hidden
                                                  for name in os.listdir(entry or ".")):
                    return True
            except FileNotFoundError:
                continue
            except (OSError, TypeError):  # This may be a zip.
                return True
        return False

    def create_module(self, spec: "ModuleSpec") -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        """Replaces the empty `module` in `sys.modules`, from where the import takes its result."""
        del sys.modules[module.__name__]
        self.reveal(module.__name__)

    def reveal(self, name: str) -> None:
        if name in sys.modules or name not in self.hidden:
            return
        module = sys.modules[name] = self.hidden.pop(name)
        package, _, attribute = name.rpartition(".")
        self.reveal(package)
        for imported in self.imports.get(name, ()):
            self.reveal(imported)
        if package in sys.modules:
            vars(sys.modules[package]).setdefault(attribute, module)
