"""Called with `input output answer` after each pass; `input` is that of the pass.

Exit status 0 accepts. sys.exit(text) exits with 1, which is a wrong answer with that message.
The folder feedback/ is kept from pass to pass, and the solution never sees it.
"""

import re
import sys
from pathlib import Path

NUMBER = Path("feedback/number")
NEXT_INPUT = Path("feedback/nextpass.in")  # Writing this asks for another pass.

# Bytes, since an output need not be text.
given, output, answer = (Path(name).read_bytes().strip() for name in sys.argv[1:4])

if given.startswith(b"write"):
    if not re.fullmatch(rb"[01]{12}", output):
        sys.exit("expected 12 binary digits")
    NUMBER.write_bytes(given.split()[1])
    strip = output[::-1] if answer == b"reversed" else output
    NEXT_INPUT.write_bytes(b"read " + strip + b"\n")
elif output != NUMBER.read_bytes():
    sys.exit("that is not the number that was written")
