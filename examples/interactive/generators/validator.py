"""Exits with 0 if the input on stdin is valid. Otherwise sys.exit(text) reports the reason."""

import re
import sys

match = re.fullmatch(rb"([1-9]\d*) ([1-9]\d*)\n", sys.stdin.buffer.read())
if not match:
    sys.exit("expected a line with n and the secret number")
if not int(match[2]) <= int(match[1]) <= 1_000_000:
    sys.exit("the secret must be at most n, and n at most 1000000")
