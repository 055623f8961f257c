"""Ends a forked program quickly, where that cannot be told from Python's own shutdown.

Python frees every module as it shuts down. A forked process has to copy each page that this
touches, which takes longer than a small test. It matters only if freeing an object does something,
such as flushing a file that the program left open.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Listing more objects than this would add noticeably to the program's memory.
MOST_BLOCKS_TO_LIST = 50_000


def register(exit_process: "Callable[[int], object]", kept: "list[object]") -> None:
    """Registers the last exit handler, which holds on to `kept` for as long as that does no harm.

    `exit_process` is the C library's exit().
    """
    import atexit
    import gc
    blocks_at_start = sys.getallocatedblocks()
    # How the script ended is told from what these versions are known to leave behind.
    may_exit = atexit._ncallbacks() == 0 and sys.argv[0] != "-c" and sys.version_info < (3, 14)
    # None of these leaves anything for the C library's exit() to do, such as output to flush.
    quiet_modules = set(sys.modules) - {"ctypes"}
    script = vars(sys.modules["__main__"])

    def may_have_finalisers() -> bool:
        return ((sys.stdout, sys.stderr) != (sys.__stdout__, sys.__stderr__)
                or "gc" in sys.modules  # The program may have frozen objects of its own.
                or sys.getallocatedblocks() > blocks_at_start + MOST_BLOCKS_TO_LIST
                or any(hasattr(one, "__del__") for one in set(map(type, gc.get_objects()))))

    def has_run_to_its_end() -> bool:
        """Python removes these two names after the script, but SystemExit gets here before that."""
        return ("__file__" not in script and "__cached__" not in script and "__loader__" in script
                and not hasattr(sys, "last_value"))

    def at_exit() -> None:
        if may_have_finalisers():
            # The server's objects may be keeping the program's alive.
            kept.clear()
            gc.unfreeze()
        elif may_exit and has_run_to_its_end():
            try:
                sys.stdout.flush()
                sys.stderr.flush()
            except (AttributeError, OSError, ValueError):
                return  # Python reports the error, if it is one.
            (os._exit if quiet_modules.issuperset(sys.modules) else exit_process)(0)

    atexit.register(at_exit)
