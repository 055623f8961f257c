"""The missing card is the sum of the whole deck minus the sums of the two hands.

The cards 1 to n all differ modulo n, so it is enough to know that value modulo n. The sender
(argument "0") therefore sends its own sum modulo n as the hint.
"""

import sys

n = int(input())
own_sum = sum(int(card) for card in input().split())
if sys.argv[1] == "0":
    print(own_sum % n)
else:
    hint = int(input())
    remainder = (n * (n + 1) // 2 - own_sum - hint) % n
    print(remainder if remainder > 0 else n)
