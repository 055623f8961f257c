"""Exits with 0 if the input on stdin is valid. Otherwise sys.exit(text) reports the reason."""

import re
import sys

HAND = rb"[1-9]\d*(?: [1-9]\d*)*\n"

text = sys.stdin.buffer.read()
if not re.fullmatch(rb"[1-9]\d*\n" + HAND + HAND, text):
    sys.exit("expected a line with n, and a line of cards for each player")
n, *cards = map(int, text.split())
if not 3 <= n <= 1000:
    sys.exit("n must be from 3 to 1000")
if len(cards) != n - 1 or len(set(cards)) != n - 1 or max(cards) > n:
    sys.exit("the hands must hold each card from 1 to n once, but for one")
