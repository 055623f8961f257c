"""Try each day as the day to sell. The best day to buy is then the cheapest day so far.

One pass that tracks the lowest price is therefore enough.
"""


def best_gain(prices: list[int]) -> int:
    lowest, best = prices[0], 0
    for price in prices:
        lowest = min(lowest, price)
        best = max(best, price - lowest)
    return best
