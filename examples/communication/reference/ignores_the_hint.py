"""Wrong: the receiver ignores the hint, and names the lowest card that is not in its own hand.

That card may be in the sender's hand instead of missing.
"""

import sys

n = int(input())
hand = {int(card) for card in input().split()}
print(0 if sys.argv[1] == "0" else min(set(range(1, n + 1)) - hand))
