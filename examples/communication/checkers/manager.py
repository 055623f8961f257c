"""The manager passes the sender's hint to the receiver, and checks the receiver's answer.

It reads the test from stdin. Its arguments are two FIFOs (named pipes) for each process of the
solution: first the FIFO to read from, then the FIFO to write to.

Exit status 0 accepts the solution. sys.exit(text) exits with status 1, which gives a wrong answer
with `text` as the message.
"""

import sys


def ask(process: int, lines: list[str]) -> int:
    """Sends the lines to a process, and returns the number that the process prints in reply."""
    from_process, to_process = sys.argv[1 + 2 * process], sys.argv[2 + 2 * process]
    with open(to_process, "w") as question:  # Closing the FIFO ends the process's input.
        print(*lines, sep="\n", file=question)
    with open(from_process, "rb") as reply:
        try:
            return int(reply.readline(100))
        except ValueError:  # An uncaught exception would count as a judge error.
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
