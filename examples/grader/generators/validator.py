"""Exits with 0 if the input on stdin is valid. Otherwise sys.exit(text) reports the reason."""

import re
import sys

match = re.fullmatch(rb"([1-9]\d*)\n([1-9]\d*(?: [1-9]\d*)*)\n", sys.stdin.buffer.read())
if not match:
    sys.exit("expected a line with n, and a line of positive prices")
days, prices = int(match[1]), [int(word) for word in match[2].split()]
if days > 1000 or len(prices) != days:
    sys.exit("there must be n prices, and at most 1000")
if max(prices) > 1_000_000:
    sys.exit("a price is over 1000000")
