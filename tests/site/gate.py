"""A way to hold a sandboxed Python program until the test lets it go on."""

import contextlib
import os
import signal
import uuid
from pathlib import Path

from client import eventually


class Gate:
    """A program that starts with `code` marks its command line and waits for a signal."""

    def __init__(self):
        self.mark = f"gate-{uuid.uuid4()}"
        # The signal is blocked before the mark appears, so it cannot come too early.
        self.code = f"""import os, signal, sys
if sys.argv[-1] != {self.mark!r}:
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    os.execv(sys.executable, sys.orig_argv + [{self.mark!r}])
signal.sigwait([signal.SIGUSR1])
"""

    def waiting(self):
        """Returns the process ids of the programs that have reached the gate."""
        found = []
        for name in filter(str.isdigit, os.listdir("/proc")):
            with contextlib.suppress(OSError):
                if self.mark.encode() in Path("/proc", name, "cmdline").read_bytes():
                    found.append(int(name))
        return found

    def open_until(self, condition):
        """Lets every program through until `condition` holds."""
        def signal_and_check():
            for process in self.waiting():
                with contextlib.suppress(ProcessLookupError):
                    os.kill(process, signal.SIGUSR1)
            return condition()

        eventually(signal_and_check)
