"""The missing card is the deck's sum less the hands' sums, and its remainder by n identifies it."""

import sys

n = int(input())
own_sum = sum(int(card) for card in input().split())
if sys.argv[1] == "0":
    print(own_sum % n)
else:
    hint = int(input())
    remainder = (n * (n + 1) // 2 - own_sum - hint) % n
    print(remainder if remainder > 0 else n)
