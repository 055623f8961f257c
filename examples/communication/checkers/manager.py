"""Gets the test on stdin, and as arguments two FIFOs for each process: from it, and to it.

Exit status 0 accepts. sys.exit(text) exits with 1, which is a wrong answer with that message.
"""

import sys


def ask(process: int, lines: list[str]) -> int:
    """Sends the lines to a process, and returns the number that it replies."""
    from_process, to_process = sys.argv[1 + 2 * process], sys.argv[2 + 2 * process]
    with open(to_process, "w") as question:  # Closing it ends the process's input.
        print(*lines, sep="\n", file=question)
    with open(from_process, "rb") as reply:
        try:
            return int(reply.readline(100))
        except ValueError:  # Left uncaught, this would be a judge error.
            sys.exit(f"expected a number from process {process}")


n = int(input())
hands = [input(), input()]
(missing,) = set(range(1, n + 1)) - {int(card) for hand in hands for card in hand.split()}

hint = ask(0, [str(n), hands[0]])
if not 0 <= hint < n:
    sys.exit(f"the hint {hint} is not from 0 to {n - 1}")
named = ask(1, [str(n), hands[1], str(hint)])
if named != missing:
    sys.exit(f"the missing card is not {named}")
