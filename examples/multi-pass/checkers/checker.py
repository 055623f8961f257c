"""The checker passes the digits from the first run to the second, then checks the decoded number.

It runs after each pass with the paths `input output answer`, where `input` is the input of that
pass. The folder feedback/ is kept between passes, and the solution never sees it.

Exit status 0 accepts the pass. sys.exit(text) exits with status 1, which gives a wrong answer with
`text` as the message.
"""

import re
import sys
from pathlib import Path

NUMBER = Path("feedback/number")
NEXT_INPUT = Path("feedback/nextpass.in")  # Writing this file requests another pass.

# Read the files as bytes, because a solution's output may not be valid text.
given, output, answer = (Path(name).read_bytes().strip() for name in sys.argv[1:4])

if given.startswith(b"write"):
    if not re.fullmatch(rb"[01]{12}", output):
        sys.exit("expected 12 binary digits")
    NUMBER.write_bytes(given.split()[1])
    strip = output[::-1] if answer == b"reversed" else output
    NEXT_INPUT.write_bytes(b"read " + strip + b"\n")
elif output != NUMBER.read_bytes():
    sys.exit("that is not the number that was written")
