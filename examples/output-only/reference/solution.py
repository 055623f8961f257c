"""The best way to pay an amount is one coin, and the best way to pay the rest."""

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
