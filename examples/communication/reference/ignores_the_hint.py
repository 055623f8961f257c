"""Wrong: the receiver names the lowest card that it does not hold, which the sender may have."""

import sys

n = int(input())
hand = {int(card) for card in input().split()}
print(0 if sys.argv[1] == "0" else min(set(range(1, n + 1)) - hand))
