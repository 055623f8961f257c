"""The interactor answers each guess with "higher", "lower" or "right".

Its arguments are the paths `input output answer`. Its stdin receives what the solution prints, and
its stdout goes to the solution's stdin.

Exit status 0 accepts the solution. sys.exit(text) exits with status 1, which gives a wrong answer
with `text` as the message.
"""

import sys
from pathlib import Path

MAX_GUESSES = 20

n, secret = map(int, Path(sys.argv[1]).read_text().split())
print(n, flush=True)
for _ in range(MAX_GUESSES):
    try:
        guess = int(input())
    except (EOFError, ValueError):  # An uncaught exception would count as a judge error.
        sys.exit("expected a guess")
    if guess == secret:
        print("right", flush=True)
        sys.exit(0)
    print("higher" if secret > guess else "lower", flush=True)
sys.exit(f"not found in {MAX_GUESSES} guesses")
