"""Exits with 0 if the input on stdin is valid. Otherwise sys.exit(text) reports the reason."""

import re
import sys

match = re.fullmatch(rb"write (0|[1-9]\d*)\n", sys.stdin.buffer.read())
if not match or int(match[1]) > 1000:
    sys.exit("expected a line with 'write' and a number from 0 to 1000")
