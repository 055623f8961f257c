"""Called with `input output answer`. It reads what the solution prints, and the other way round.

Exit status 0 accepts. sys.exit(text) exits with 1, which is a wrong answer with that message.
"""

import sys
from pathlib import Path

MOST_GUESSES = 20

n, secret = map(int, Path(sys.argv[1]).read_text().split())
print(n, flush=True)
for _ in range(MOST_GUESSES):
    try:
        guess = int(input())
    except (EOFError, ValueError):  # Left uncaught, these would be a judge error.
        sys.exit("expected a guess")
    if guess == secret:
        print("right", flush=True)
        sys.exit(0)
    print("higher" if secret > guess else "lower", flush=True)
sys.exit(f"not found in {MOST_GUESSES} guesses")
