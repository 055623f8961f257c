"""Turns a starting interpreter into a fork server. See fork_server/protocol.hpp.

Python imports this module last in its start-up. The import ends only in a forked process that is
confined, so the server itself never reaches the script.
"""

import os
import sys

HOOK_FOLDER_DESCRIPTOR = 4
LIBRARY_DESCRIPTOR = 5

# These are imported once, by the server. Each must also work if a program loads it a second time,
# which `decimal` does not.
FOR_SCRIPTS = """array bisect collections copy functools heapq itertools json math operator random
    re string typing""".split()
FOR_SYNTAX_CHECK = ["argparse", "locale", "py_compile", "shutil"]


def leave_no_trace() -> None:
    """Takes this folder out of the path, and imports the sitecustomize that it stood in for."""
    sys.path_importer_cache.pop(sys.path.pop(0), None)
    os.environ["PYTHONPATH"] = os.environ["PYTHONPATH"].partition(":")[2]
    os.close(HOOK_FOLDER_DESCRIPTOR)
    del sys.modules["sitecustomize"], sys.modules["preloaded_modules"], sys.modules["shutdown"]
    try:
        __import__("sitecustomize")
    except ImportError as error:
        if error.name != "sitecustomize":
            raise


def fork_for_each_run() -> None:
    import shutdown
    from preloaded_modules import PreloadedModules
    leave_no_trace()
    modules = PreloadedModules()
    modules.load(FOR_SYNTAX_CHECK if sys.argv[0] == "-c" else FOR_SCRIPTS)
    import ctypes
    import gc
    library = ctypes.PyDLL(f"/proc/self/fd/{LIBRARY_DESCRIPTOR}")
    os.close(LIBRARY_DESCRIPTOR)
    if len(os.listdir("/proc/self/task")) > 1:
        raise RuntimeError("a fork would lose the threads that a module has started")
    fork = library.arbitro_fork_for_each_run
    after_fork = ctypes.pythonapi.PyOS_AfterFork_Child
    # A forked process has to copy each page that it writes to, even if only to free an object. So
    # what exists now is kept until the end, and the garbage collector is told to pass over it.
    shutdown.register(ctypes.PyDLL(None).exit, [modules, dict(globals()), dict(locals())])
    modules.hide()
    gc.freeze()
    ctypes.pythonapi.PyOS_BeforeFork()
    fork()
    after_fork()  # Among other things, this gives `random` a new seed.


try:
    fork_for_each_run()
except BaseException:
    os._exit(1)
if "sitecustomize" not in sys.modules:
    raise ImportError("the host has no sitecustomize", name="sitecustomize")
