"""Exits with 0 if the input on stdin is valid. Otherwise sys.exit(text) reports the reason."""

import re
import sys

match = re.fullmatch(rb"([1-9]\d*)\n(1(?: [1-9]\d*)*)\n", sys.stdin.buffer.read())
if not match:
    sys.exit("expected a line with the amount, and a line of coins that starts with 1")
amount, coins = int(match[1]), [int(word) for word in match[2].split()]
if coins != sorted(set(coins)):
    sys.exit("the coins are not in rising order")
if max(amount, coins[-1]) > 10_000:
    sys.exit("a number is over 10000")
