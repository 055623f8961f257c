"""Dynamic programming: an optimal payment is one coin plus an optimal payment of the rest.

fewest[total] is the minimum number of coins that pay `total`, and last_coin[total] is one coin of
such a payment. Following last_coin back from the amount lists all the coins.
"""

amount = int(input())
coins = [int(word) for word in input().split()]

fewest = [0] * (amount + 1)
last_coin = [0] * (amount + 1)
for total in range(1, amount + 1):
    fewest[total], last_coin[total] = min(
        (fewest[total - coin] + 1, coin) for coin in coins if coin <= total
    )

paid = []
while amount > 0:
    paid.append(last_coin[amount])
    amount -= last_coin[amount]
print(len(paid))
print(*paid)
